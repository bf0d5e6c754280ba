#pragma once

#include <coroutine>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "base/task.hpp"
#include "base/time.hpp"

namespace sudte {

// The one thread on which coroutines run. Only post() and offload() may be called from another.
class Executor {
 public:
  using Callback = std::function<void()>;
  using TimerId = uint64_t;

  virtual ~Executor() = default;
  virtual void post(Callback callback) = 0;
  virtual TimerId after(Duration delay, Callback callback) = 0;
  // The callback will not run. Harmless if it already has.
  virtual void cancel(TimerId timer) = 0;
  // Runs `work`, which must not throw, on a worker thread, and then `done` on this one.
  virtual void offload(Callback work, Callback done) = 0;
};

Task<> sleep_for(Executor& executor, Duration delay);

// Computes on a worker thread. An exception comes back to the caller.
template <class Work, class T = std::invoke_result_t<Work>>
Task<T> offload(Executor& executor, Work work) {
  static_assert(std::is_trivially_destructible_v<Work>, "capture by reference: see the note on g++ 12 in task.hpp");
  std::optional<T> result;
  std::exception_ptr exception;
  const auto guarded = [&] {
    try {
      result.emplace(work());
    } catch (...) {
      exception = std::current_exception();
    }
  };
  co_await suspend([&](std::coroutine_handle<> resume) { executor.offload(std::cref(guarded), resume); });
  if (exception) std::rethrow_exception(exception);
  co_return std::move(*result);
}

// Wakes the coroutines that are waiting now. It keeps no memory of a notice, so check the condition before waiting.
class Signal {
 public:
  explicit Signal(Executor& executor) : executor_(executor) {}

  Task<> wait() { return wait_at_most(std::nullopt); }
  Task<> wait_at_most(std::optional<Duration> timeout);
  void notify();

 private:
  struct Waiter {
    std::coroutine_handle<> resume;  // Null once its time has run out.
    std::optional<Executor::TimerId> timer;
  };

  Executor& executor_;
  std::vector<std::shared_ptr<Waiter>> waiters_;
};

}  // namespace sudte
