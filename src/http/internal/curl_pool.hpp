#pragma once

#include <curl/curl.h>

#include <coroutine>
#include <memory>
#include <optional>
#include <unordered_map>

#include "base/task.hpp"
#include "http/event_loop.hpp"

namespace sudte::http {

// A libcurl multi handle driven by the loop, with the connections that it keeps warm. Own it with a shared_ptr.
class CurlPool : public std::enable_shared_from_this<CurlPool> {
 public:
  CurlPool(EventLoop& loop, size_t warm_connections);
  CurlPool(const CurlPool&) = delete;
  CurlPool& operator=(const CurlPool&) = delete;
  ~CurlPool();

  // Destroying the task abandons the transfer. If the pool goes first, the task never ends.
  Task<CURLcode> perform(CURL* handle);

  // For a handle's socket callbacks. The loop watches such a socket for its whole life, not anew for each request.
  curl_socket_t open_socket(const curl_sockaddr& address);
  static int close_socket(void* pool, curl_socket_t socket);

 private:
  struct Watch;
  struct Waiter;

  static int on_interest(CURL* handle, curl_socket_t socket, int interest, void* pool, void* socket_data);
  static int on_timeout_change(CURLM* multi, long milliseconds, void* pool);

  void await_readiness(const std::shared_ptr<Watch>& watch, int direction);
  void advance(curl_socket_t socket, int direction);
  void forget(CURL* handle);

  EventLoop& loop_;
  CURLM* multi_;
  std::optional<Executor::TimerId> timer_;
  std::unordered_map<curl_socket_t, std::shared_ptr<Watch>> watches_;
  std::unordered_map<CURL*, Waiter*> waiters_;
};

}  // namespace sudte::http
