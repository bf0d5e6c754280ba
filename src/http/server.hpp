#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/task.hpp"
#include "base/time.hpp"
#include "http/event_loop.hpp"
#include "http/message.hpp"

namespace sudte::http {

// Why the server answers a request by itself.
enum class Refusal {
  kMalformedRequest,
  kHeadersTooLarge,
  kBodyTooLarge,
  kTimeout,
  kTooManyConnections,  // Or too many bytes of bodies at once: the server is full.
  kHandlerException,
};

// 400, 431, 413, 408, 503 and 500.
int status_of(Refusal refusal);

// What a server serves. It is called on the loop's thread, and must outlive the server.
class Service {
 public:
  virtual ~Service() = default;
  // Runs to its end even if the client leaves. HEAD arrives as GET. Header values arrive as they were sent, so they
  // may hold any byte but a line feed, control characters included. Status 0 closes the connection with no reply.
  virtual Task<Response> handle(Request request) = 0;
  virtual Response refuse(Refusal refusal) = 0;
};

struct ServerLimits {
  size_t body_bytes = size_t{8} << 20U;
  size_t header_bytes = size_t{16} << 10U;
  size_t connections = 8192;
  // Of all the requests that are being read or handled. Bodies of up to 16 KiB are always let in.
  size_t buffered_body_bytes = size_t{256} << 20U;
  Duration header_timeout = std::chrono::seconds(15);  // From a request's first byte to the end of its headers.
  Duration body_timeout = std::chrono::seconds(120);   // From there to the end of its body.
  Duration write_timeout = std::chrono::seconds(60);   // For a response, or one piece of a streamed one.
  Duration idle_timeout = std::chrono::seconds(120);   // Between requests.
};

// HTTP/1.1 and 1.0 on the loop's thread. Destroying it destroys the handlers that are running: stop the loop or
// drain() first.
class Server {
 public:
  // `address` is HOST:PORT, [::1]:PORT, or :PORT for every interface. Port 0 picks a free one.
  [[nodiscard]] static Result<std::unique_ptr<Server>> listen(EventLoop& loop, std::string_view address,
                                                              Service& service, ServerLimits limits = {});
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  // As bound: "127.0.0.1:8080" or "[::1]:8080".
  const std::string& address() const;
  uint16_t port() const;
  size_t connection_count() const;

  // Stops accepting, closes idle connections, and waits for the requests under way, which get Connection: close.
  Task<> drain(Duration at_most);

 private:
  class Listener;
  explicit Server(std::unique_ptr<Listener> listener);
  std::unique_ptr<Listener> listener_;
};

// Raises the soft limit on open files to the hard one, and gives the limit now in force.
size_t raise_open_file_limit();

}  // namespace sudte::http
