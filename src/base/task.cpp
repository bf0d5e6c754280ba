#include "base/task.hpp"

#include "base/log.hpp"

namespace sudte {

// A coroutine that lists itself in its group for as long as its frame exists.
struct TaskGroup::Root {
  class promise_type {
   public:
    promise_type(TaskGroup& group, Task<>& /*task*/)
        : running_(group.running_),
          place_(running_.insert(running_.end(), std::coroutine_handle<promise_type>::from_promise(*this))) {}
    promise_type(const promise_type&) = delete;
    promise_type& operator=(const promise_type&) = delete;
    ~promise_type() { running_.erase(place_); }

    static Root get_return_object() { return {}; }
    static std::suspend_never initial_suspend() noexcept { return {}; }
    static std::suspend_never final_suspend() noexcept { return {}; }
    static void return_void() {}
    static void unhandled_exception() {
      try {
        throw;
      } catch (const std::exception& exception) {
        log::error("a task failed", {{"cause", exception.what()}});
      }
    }

   private:
    std::list<std::coroutine_handle<>>& running_;
    std::list<std::coroutine_handle<>>::iterator place_;
  };
};

TaskGroup::~TaskGroup() {
  while (!running_.empty()) running_.back().destroy();
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the promise takes the group.
TaskGroup::Root TaskGroup::run(Task<> task) { co_await task; }

void TaskGroup::spawn(Task<> task) { run(std::move(task)); }

}  // namespace sudte
