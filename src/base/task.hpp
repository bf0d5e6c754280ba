#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <list>
#include <optional>
#include <utility>

// Coroutines for one thread: the executor's.
//
// g++ 12 destroys twice an aggregate, or a lambda with captures by value, that is built inside a co_await
// expression. Name such an object first, then move it. It also miscompiles, in silence, a coroutine that has a co_await
// in the condition of an if, a loop or a switch, and no local variable. Name the result first, then test it.
namespace sudte {

namespace detail {

template <class T>
struct Returned {
  void return_value(T returned) { value.emplace(std::move(returned)); }
  T take() { return std::move(*value); }
  std::optional<T> value;
};

template <>
struct Returned<void> {
  void return_void() {}
  void take() {}
};

}  // namespace detail

// Starts when awaited. Destroying a task destroys whatever it is awaiting, which is how a simulated node crashes.
template <class T = void>
class [[nodiscard]] Task {
 public:
  struct promise_type;
  using Handle = std::coroutine_handle<promise_type>;

  struct promise_type : detail::Returned<T> {
    struct ResumeCaller : std::suspend_always {
      std::coroutine_handle<> await_suspend(Handle self) noexcept { return self.promise().caller; }
    };

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    ResumeCaller final_suspend() noexcept { return {}; }
    void unhandled_exception() { exception = std::current_exception(); }

    std::coroutine_handle<> caller = std::noop_coroutine();
    std::exception_ptr exception;
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (handle_) handle_.destroy();
  }

  // Runs the task here, so that a loop over tasks that never suspend does not deepen the stack.
  bool await_ready() {
    handle_.resume();
    return handle_.done();
  }
  void await_suspend(std::coroutine_handle<> caller) { handle_.promise().caller = caller; }
  T await_resume() {
    if (handle_.promise().exception) std::rethrow_exception(handle_.promise().exception);
    return handle_.promise().take();
  }

 private:
  explicit Task(Handle handle) : handle_(handle) {}
  Handle handle_;
};

// co_await suspend([&](std::coroutine_handle<> resume) { … }) hands the coroutine to a callback interface, which
// must resume it later, on the executor's thread, and never from inside this call.
template <class Start>
auto suspend(Start start) {
  static_assert(std::is_trivially_destructible_v<Start>, "capture by reference: see the note on g++ 12");
  struct Awaiter : std::suspend_always {
    explicit Awaiter(Start begin) : start(begin) {}
    void await_suspend(std::coroutine_handle<> handle) { start(handle); }
    Start start;
  };
  return Awaiter(start);
}

// Owns tasks that nobody awaits. Its destructor destroys those that have not finished, so by then nothing may
// resume them: stop the executor first. An exception that escapes a task is logged.
class TaskGroup {
 public:
  TaskGroup() = default;
  TaskGroup(const TaskGroup&) = delete;
  TaskGroup& operator=(const TaskGroup&) = delete;
  ~TaskGroup();

  // Runs the task until it first suspends.
  void spawn(Task<> task);
  size_t size() const { return running_.size(); }

 private:
  struct Root;
  Root run(Task<> task);

  std::list<std::coroutine_handle<>> running_;
};

}  // namespace sudte
