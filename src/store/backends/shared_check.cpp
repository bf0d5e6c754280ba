#include "store/backends/shared_check.hpp"

namespace sudte::store {
namespace {

constexpr std::chrono::milliseconds kPauseBetweenChecks{250};

}  // namespace

Task<> SharedCheck::run() {
  if (is_running_) {
    co_await finished_.wait();
  } else {
    is_running_ = true;
    const auto pause = std::chrono::ceil<Duration>(next_run_ - std::chrono::steady_clock::now());
    if (pause > Duration::zero()) co_await sleep_for(executor_, pause);
    try {
      co_await check_();
      failure_ = nullptr;
    } catch (...) {
      failure_ = std::current_exception();
    }
    next_run_ = std::chrono::steady_clock::now() + kPauseBetweenChecks;
    is_running_ = false;
    finished_.notify();
  }
  if (failure_) std::rethrow_exception(failure_);
}

}  // namespace sudte::store
