#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <chrono>
#include <coroutine>
#include <memory>
#include <span>
#include <string_view>

#include "base/task.hpp"
#include "base/time.hpp"

namespace sudte::http {

// An accepted socket, for one coroutine, which may be destroyed with it in the middle of a read or a write.
//
// A deadline is only a stored time, so setting one costs nothing: the server calls expire_if_due() now and then.
class Socket {
 public:
  using Time = std::chrono::steady_clock::time_point;

  explicit Socket(boost::asio::ip::tcp::socket socket);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  // Zero at the end of the input, on an error and past the deadline.
  Task<size_t> read(std::span<char> space);
  // Each takes what it wrote off the front of the texts. The first never waits. The second always lets the loop's other
  // work run, and gives false on an error and past the deadline.
  void write_now(std::string_view& first, std::string_view& second);
  Task<bool> write_some(std::string_view& first, std::string_view& second);

  void expire_after(Duration timeout) { expire_at(Time::clock::now() + timeout); }
  void expire_at(Time deadline);
  void expire_if_due(Time now);
  void expire();
  bool has_expired() const { return expired_; }

  bool has_unread_input() const;
  void end_output();
  // When the socket closes, the peer will see an error in place of an orderly end.
  void reset();
  // What is under way fails, as does all that follows.
  void close();

 private:
  struct Operation {
    std::coroutine_handle<> waiter;  // Null once the socket is gone.
    bool failed = false;
    size_t bytes = 0;
  };
  struct Completion;

  boost::asio::ip::tcp::socket socket_;
  std::shared_ptr<Operation> operation_ = std::make_shared<Operation>();
  Time deadline_ = Time::max();
  bool expired_ = false;
};

}  // namespace sudte::http
