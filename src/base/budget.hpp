#pragma once

#include <cstddef>
#include <list>
#include <optional>
#include <utility>

#include "base/executor.hpp"

namespace sudte {

// A bounded amount of something, such as bytes or calls, that coroutines share in the order in which they ask.
// It is for the executor's thread, and must outlive its shares and the tasks that wait for one.
class Budget {
 public:
  // Goes back to the budget when it is destroyed.
  class Share {
   public:
    Share(Share&& other) noexcept : budget_(std::exchange(other.budget_, nullptr)), amount_(other.amount_) {}
    Share& operator=(Share&& other) noexcept {
      std::swap(budget_, other.budget_);
      std::swap(amount_, other.amount_);
      return *this;
    }
    ~Share() {
      if (budget_) budget_->give_back(amount_);
    }

   private:
    friend class Budget;
    Share(Budget& budget, size_t amount) : budget_(&budget), amount_(amount) { budget.used_ += amount; }

    Budget* budget_;
    size_t amount_;
  };

  Budget(Executor& executor, size_t capacity) : executor_(executor), capacity_(capacity) {}
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;

  // Nothing unless there is room now, and nobody waits. An amount above the capacity needs the whole budget.
  std::optional<Share> try_take(size_t amount);
  // Nothing if there is still no room after `at_most`.
  Task<std::optional<Share>> take(size_t amount, std::optional<Duration> at_most = std::nullopt);

  size_t used() const { return used_; }
  size_t waiting() const { return waiters_.size(); }

 private:
  struct Waiter;

  bool fits(size_t amount) const { return used_ == 0 || used_ + amount <= capacity_; }
  void give_back(size_t amount);
  void serve_waiters();

  Executor& executor_;
  size_t capacity_;
  size_t used_ = 0;
  std::list<Waiter*> waiters_;
};

}  // namespace sudte
