#pragma once

#include <exception>
#include <memory>
#include <type_traits>
#include <utility>

#include "base/executor.hpp"
#include "base/result.hpp"
#include "base/task.hpp"

namespace sudte::http {

// The real executor: sockets, steady-clock timers and a pool of workers. Creating one makes the process ignore SIGPIPE.
//
// To shut down: let run() return; destroy task groups, servers and clients, in any order; destroy the loop.
class EventLoop final : public Executor {
 public:
  // Zero workers means one for each core, from 2 to 16.
  explicit EventLoop(unsigned workers = 0);
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop() override;

  // Runs callbacks on this thread until stop(). When it returns the workers are idle, and the callbacks still pending
  // run only if run() is called again. A callback that throws ends the process.
  void run() noexcept;
  // From any thread. Called before run(), it makes the next run() return at once.
  void stop();
  // Runs on the loop's thread for each SIGTERM or SIGINT. One loop of a process may have it.
  void on_termination(Callback callback);

  unsigned worker_count() const;

  void post(Callback callback) override;
  TimerId after(Duration delay, Callback callback) override;
  void cancel(TimerId timer) override;
  void offload(Callback work, Callback done) override;

  // For this library's own sockets: see internal/reactor.hpp.
  struct Reactor;
  Reactor& reactor();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

namespace detail {

template <class T>
struct Outcome : sudte::detail::Returned<T> {
  bool done = false;
  std::exception_ptr exception;
};

template <class T>
Task<> finish_and_stop(EventLoop& loop, Task<T> task, Outcome<T>& outcome) {
  try {
    if constexpr (std::is_void_v<T>) {
      co_await task;
    } else {
      outcome.return_value(co_await task);
    }
  } catch (...) {
    outcome.exception = std::current_exception();
  }
  outcome.done = true;
  loop.stop();
}

}  // namespace detail

// Runs the loop on this thread until the task ends, and gives its value or throws its exception.
template <class T>
T run_until_done(EventLoop& loop, Task<T> task) {
  detail::Outcome<T> outcome;
  TaskGroup group;
  group.spawn(detail::finish_and_stop(loop, std::move(task), outcome));
  do {
    loop.run();
  } while (!outcome.done);
  if (outcome.exception) std::rethrow_exception(outcome.exception);
  return outcome.take();
}

}  // namespace sudte::http
