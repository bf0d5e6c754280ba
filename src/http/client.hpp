#pragma once

#include <string>

#include "base/result.hpp"
#include "base/task.hpp"
#include "base/time.hpp"
#include "http/message.hpp"

namespace sudte::http {

struct Post {
  std::string url;
  Fields headers;
  std::string body;
  Duration timeout{};        // For the whole exchange.
  bool public_only = false;  // Refuses to dial a loopback, private or reserved address.
};

struct NoResponse {
  std::string cause;
  // False only when it is certain that no byte of the request left: the name, the connection or TLS failed.
  bool may_have_left = true;
  bool is_local = false;  // This machine failed, as when it runs out of descriptors, and not the peer or the way to it.
};

// Outbound HTTP, on the executor's thread. A request is written at most once, and redirects are not followed.
class Client {
 public:
  virtual ~Client() = default;
  virtual Task<Result<Response, NoResponse>> post(Post request) = 0;
};

}  // namespace sudte::http
