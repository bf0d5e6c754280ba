#pragma once

#include <map>
#include <utility>

#include "base/executor.hpp"

namespace sudte {

// Runs callbacks in order of their due time, and never waits.
class InstantExecutor final : public Executor {
 public:
  void post(Callback callback) override { after({}, std::move(callback)); }
  TimerId after(Duration delay, Callback callback) override {
    queue_.emplace(std::pair(now + delay, ++last_id_), std::move(callback));
    return last_id_;
  }
  void cancel(TimerId timer) override {
    std::erase_if(queue_, [timer](const auto& entry) { return entry.first.second == timer; });
  }
  void offload(Callback work, Callback done) override {
    post(std::move(work));
    post(std::move(done));
  }

  void run() {
    while (!queue_.empty()) {
      const auto next = queue_.extract(queue_.begin());
      now = next.key().first;
      next.mapped()();
    }
  }

  Duration now{};

 private:
  std::map<std::pair<Duration, TimerId>, Callback> queue_;
  TimerId last_id_ = 0;
};

}  // namespace sudte
