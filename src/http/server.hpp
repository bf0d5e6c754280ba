#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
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
  kTooManyConnections,  // Or too little memory for requests: the server is full.
  kHandlerException,
};

// 400, 431, 413, 408, 503 and 500.
int status_of(Refusal refusal);

struct Screening {
  std::optional<Response> refusal;  // Sent in place of handling the request.
  bool wants_body = true;           // If not, the request is handled without it.
  std::optional<int64_t> caller;    // One caller may hold half of the memory for small requests.
};

// What a server serves. It is called on the loop's thread, and must outlive the server.
class Service {
 public:
  virtual ~Service() = default;
  // Hears of a request that has a body, before the body is invited or waited for.
  virtual Task<Screening> screen(Request& /*head*/) { co_return Screening(); }
  // The most bytes that handling it will take. It waits until there are as many.
  virtual size_t memory_needed(const Request& request) const { return request.body.size(); }
  // Runs to its end even if the client leaves. HEAD arrives as GET. Header values hold no control character but the
  // tab, and need not be UTF-8. Status 0 closes the connection with no reply.
  virtual Task<Response> handle(Request request) = 0;
  virtual Response refuse(Refusal refusal) = 0;
  // For a request with a control character in this header.
  virtual Response refuse_header(std::string_view /*name*/) { return refuse(Refusal::kMalformedRequest); }
};

struct ServerLimits {
  static constexpr size_t kMebibyte = size_t{1} << 20U;

  size_t body_bytes_at(std::string_view path) const { return path == file_path ? file_bytes : body_bytes; }

  size_t body_bytes = 8 * kMebibyte;
  size_t header_bytes = size_t{16} << 10U;
  size_t fields = 256;  // Headers, and as many query parameters.
  // Past it, the connection that has waited longest for its client is closed. If none waits, the new one is refused.
  size_t connections = 8192;

  // Past these, the connection that has waited longest for its client gives way.
  size_t partial_request_bytes = 16 * kMebibyte;  // Heads, and bodies of up to 64 KiB, that are arriving.
  size_t unsent_response_bytes = 32 * kMebibyte;

  // Past these, a request waits in a queue. One that needs more than its whole limit goes alone.
  size_t upload_bytes = 25 * kMebibyte;  // Longer bodies that are arriving.
  size_t bodiless_request_bytes = 16 * kMebibyte;
  size_t small_request_bytes = 40 * kMebibyte;   // Of those that need up to 128 KiB each,
  size_t medium_request_bytes = 16 * kMebibyte;  // up to 2 MiB,
  size_t large_request_bytes = 48 * kMebibyte;   // and more.
  size_t queue_bytes = 8 * kMebibyte;            // Of each queue.
  Duration queue_timeout = std::chrono::seconds(20);
  // A large request keeps the loop's thread for a while, and a small one needs many turns of it. So while small ones
  // are being handled, a large one lets this long pass before it starts.
  Duration large_request_delay{100};

  // A request to this path brings a file, which may be longer and takes long to handle. So files have memory of their
  // own, from their first byte until their answer, and no other request waits behind one.
  std::string_view file_path;
  size_t file_bytes = 64 * kMebibyte;

  Duration header_timeout = std::chrono::seconds(15);  // From a request's first byte to the end of its headers.
  Duration body_timeout = std::chrono::seconds(120);   // From when its body is wanted to the end of that.
  size_t least_body_bytes_per_second = size_t{8} << 10U;
  Duration body_pause = std::chrono::seconds(10);     // How far a body may fall behind that rate.
  Duration write_timeout = std::chrono::seconds(60);  // For a response, or one piece of a streamed one.
  Duration idle_timeout = std::chrono::seconds(120);  // Between requests.
};

// Past the limit on connections, this many more at a time are told why. Any others are just closed.
constexpr size_t refused_at_once(size_t connections) { return connections / 32 + 8; }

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

  // Where this machine reaches it: "127.0.0.1:8080" or "[::1]:8080".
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

}  // namespace sudte::http
