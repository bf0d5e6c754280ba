#include "base/budget.hpp"

namespace sudte {

// Lives in the frame of take(), so a task that is destroyed leaves the queue.
struct Budget::Waiter {
  Waiter(Budget& owner, size_t wanted)
      : budget(owner),
        amount(wanted),
        served(owner.executor_),
        place(owner.waiters_.insert(owner.waiters_.end(), this)) {}
  Waiter(const Waiter&) = delete;
  Waiter& operator=(const Waiter&) = delete;
  ~Waiter() {
    if (share) return;
    budget.waiters_.erase(place);
    budget.serve_waiters();
  }

  Budget& budget;
  size_t amount;
  Signal served;
  std::list<Waiter*>::iterator place;
  std::optional<Share> share;
};

std::optional<Budget::Share> Budget::try_take(size_t amount) {
  if (!waiters_.empty() || !fits(amount)) return std::nullopt;
  return Share(*this, amount);
}

Task<std::optional<Budget::Share>> Budget::take(size_t amount, std::optional<Duration> at_most) {
  if (auto share = try_take(amount)) co_return share;
  Waiter waiter(*this, amount);
  co_await waiter.served.wait_at_most(at_most);
  co_return std::move(waiter.share);
}

void Budget::give_back(size_t amount) {
  used_ -= amount;
  serve_waiters();
}

void Budget::serve_waiters() {
  while (!waiters_.empty() && fits(waiters_.front()->amount)) {
    Waiter& next = *waiters_.front();
    waiters_.pop_front();
    next.share = Share(*this, next.amount);
    next.served.notify();
  }
}

}  // namespace sudte
