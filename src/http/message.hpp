#pragma once

#include <any>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "base/task.hpp"
#include "base/text.hpp"

namespace sudte::http {

// Headers or query parameters, in order. Names are compared without regard to case.
struct Fields {
  void add(std::string name, std::string value) { all.emplace_back(std::move(name), std::move(value)); }

  std::optional<std::string_view> find(std::string_view name) const {
    for (const auto& [own_name, value] : all) {
      if (equal_ignoring_case(own_name, name)) return value;
    }
    return std::nullopt;
  }

  size_t count(std::string_view name) const {
    size_t found = 0;
    for (const auto& field : all) found += equal_ignoring_case(field.first, name) ? 1 : 0;
    return found;
  }

  std::vector<std::pair<std::string, std::string>> all;
};

struct Request {
  std::string method;
  std::string path;  // Percent-decoded, without the query.
  Fields query;      // Percent-decoded.
  Fields headers;
  std::string body;
  std::any screened;  // What Service::screen() found out, for handle().
};

// Gives the next piece of a long body, and nothing at its end. An error cuts the connection, so that the client
// cannot take a part for the whole.
class BodyStream {
 public:
  virtual ~BodyStream() = default;
  virtual Task<Result<std::optional<std::string>>> next() = 0;
};

struct Response {
  int status = 200;
  Fields headers;
  std::string body;
  std::shared_ptr<BodyStream> stream;  // In place of `body`.
};

}  // namespace sudte::http
