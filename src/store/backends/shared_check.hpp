#pragma once

#include <exception>
#include <functional>

#include "base/executor.hpp"

namespace sudte::store {

// A check that any number of callers may ask for. They share its next run, and runs keep a pause between them, so a
// flood of callers costs little and none gets an old answer.
class SharedCheck {
 public:
  SharedCheck(Executor& executor, std::function<Task<>()> check)
      : executor_(executor), check_(std::move(check)), finished_(executor) {}

  // Throws what the check throws.
  Task<> run();

 private:
  Executor& executor_;
  std::function<Task<>()> check_;
  Signal finished_;
  bool is_running_ = false;
  std::exception_ptr failure_;
  std::chrono::steady_clock::time_point next_run_;
};

}  // namespace sudte::store
