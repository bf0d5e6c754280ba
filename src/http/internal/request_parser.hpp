#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>

#include "base/result.hpp"
#include "http/message.hpp"
#include "http/server.hpp"

namespace sudte::http {

// What a request says of how it must be answered.
struct Dialect {
  bool head_only = false;
  bool http_1_0 = false;
  bool keep_alive = false;
};

// Reads one request from bytes as they come.
class RequestParser {
 public:
  explicit RequestParser(const ServerLimits& limits);
  RequestParser(const RequestParser&) = delete;
  RequestParser& operator=(const RequestParser&) = delete;
  ~RequestParser();

  // Gives how many bytes it took. The caller offers the rest again, followed by more. However the bytes are
  // split, the outcome is the same. After a refusal, feed it no more.
  [[nodiscard]] Result<size_t, Refusal> feed(std::string_view input);

  bool has_head() const;
  bool has_body() const;
  // Nothing for a chunked body.
  std::optional<size_t> announced_length() const;
  bool is_done() const;
  // After a refusal for a control character, the name of its header. Otherwise empty.
  std::string_view unreadable_header() const;
  bool expects_continue() const;
  Dialect dialect() const;
  Request& request();

 private:
  class Beast;
  std::unique_ptr<Beast> beast_;
};

}  // namespace sudte::http
