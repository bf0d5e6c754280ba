#include "base/executor.hpp"

namespace sudte {

Task<> sleep_for(Executor& executor, Duration delay) {
  co_await suspend([&](std::coroutine_handle<> resume) { executor.after(delay, resume); });
}

Task<> Signal::wait_at_most(std::optional<Duration> timeout) {
  std::erase_if(waiters_, [](const auto& waiter) { return !waiter->resume; });
  const auto waiter = waiters_.emplace_back(std::make_shared<Waiter>());
  if (timeout) waiter->timer = executor_.after(*timeout, [waiter] { std::exchange(waiter->resume, nullptr).resume(); });
  co_await suspend([&](std::coroutine_handle<> resume) { waiter->resume = resume; });
}

void Signal::notify() {
  for (const auto& waiter : std::exchange(waiters_, {})) {
    if (!waiter->resume) continue;
    if (waiter->timer) executor_.cancel(*waiter->timer);
    executor_.post(waiter->resume);
  }
}

}  // namespace sudte
