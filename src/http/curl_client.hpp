#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "http/client.hpp"
#include "http/event_loop.hpp"

namespace sudte::http {

struct CurlSettings {
  std::string ca_file;  // Empty for the system's bundle.
  std::string user_agent = "sudte/" SUDTE_VERSION;
  size_t max_response_bytes = size_t{4} << 20U;  // A longer body is a NoResponse.
  size_t warm_connections = 1024;                // Kept for requests to any address, and as many for public_only ones.
};

// HTTP/1.1, and HTTPS with TLS 1.2 or later and a checked certificate. Connections are kept warm. The environment's
// proxies are used, except to loopback and for public_only.
//
// It may be destroyed before the coroutines that await it, which are then never resumed.
class CurlClient final : public Client {
 public:
  explicit CurlClient(EventLoop& loop, CurlSettings settings = {});
  CurlClient(const CurlClient&) = delete;
  CurlClient& operator=(const CurlClient&) = delete;
  ~CurlClient() override;

  Task<Result<Response, NoResponse>> post(Post request) override;
  // Likewise, with no body.
  Task<Result<Response, NoResponse>> get(Post request);

 private:
  enum class Method { kGet, kPost };
  Task<Result<Response, NoResponse>> exchange(Method method, Post request);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sudte::http
