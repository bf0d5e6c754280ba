#pragma once

#include <map>
#include <memory>

#include "simulation/world.hpp"

namespace sudte::simulation {

// One life of one node. It can be paused or killed between any two of its callbacks.
class Process final : public Executor, public std::enable_shared_from_this<Process> {
 public:
  // `before_step` may pause or kill it.
  Process(World& world, Callback before_step) : world_(world), before_step_(std::move(before_step)) {}

  void post(Callback callback) override { after(0ms, std::move(callback)); }

  TimerId after(Duration delay, Callback callback) override {
    return world_.after(delay, [self = shared_from_this(), id = world_.peek_id(delay), callback = std::move(callback)] {
      self->run(id, callback);
    });
  }

  void cancel(TimerId timer) override {
    world_.cancel(timer);
    held_.erase(timer);
  }

  void offload(Callback work, Callback done) override {
    work();
    after(world_.up_to(3ms), std::move(done));
  }

  bool is_alive() const { return is_alive_; }
  bool is_paused() const { return is_paused_; }
  void kill() { is_alive_ = false; }

  void pause(Duration length) {
    is_paused_ = true;
    world_.after(length, [self = shared_from_this()] { self->wake(); });
  }

 private:
  void run(TimerId id, const Callback& callback) {
    if (is_alive_ && !is_paused_) before_step_();
    if (!is_alive_) return;
    if (is_paused_) {
      held_.emplace(id, callback);
    } else {
      callback();
    }
  }

  void wake() {
    is_paused_ = false;
    while (is_alive_ && !is_paused_ && !held_.empty()) {
      const auto next = held_.extract(held_.begin());
      run(next.key(), next.mapped());
    }
  }

  World& world_;
  Callback before_step_;
  bool is_alive_ = true;
  bool is_paused_ = false;
  std::map<TimerId, Callback> held_;
};

}  // namespace sudte::simulation
