#pragma once

#include <iostream>
#include <map>
#include <string>

#include "base/executor.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace sudte::simulation {

using namespace std::chrono_literals;

// How often each fault strikes in one run, in thousandths. Many are zero, so that the others reach deep.
struct Odds {
  uint64_t crash = 0;  // At each step of a node, as is a pause.
  uint64_t pause = 0;
  uint64_t store = 0;    // At each commit.
  uint64_t network = 0;  // At each call to MH, as are the next two.
  uint64_t no_verdict = 0;
  uint64_t days_late = 0;  // Of the sends that land late.
  uint64_t whim = 0;       // MH rejects what it would seal another time.
  uint64_t client = 0;
  uint64_t webhook = 0;
};

// Time, chance and the order of events, all from one seed. It is the executor of whatever is outside the nodes.
class World final : public Executor, public Clock {
 public:
  World(uint64_t seed, bool traces) : random(seed), traces_(traces) {}

  Instant now() const override { return epoch_ + elapsed_; }
  Duration elapsed() const { return elapsed_; }
  // Moves the calendar alone. Timers are steady, as real ones are.
  void set_calendar(Instant instant) { epoch_ = instant - elapsed_; }

  void post(Callback callback) override { after(0ms, std::move(callback)); }
  TimerId after(Duration delay, Callback callback) override {
    const TimerId id = next_id(delay);
    events_.emplace(id, std::move(callback));
    return id;
  }
  void cancel(TimerId timer) override { events_.erase(timer); }
  void offload(Callback work, Callback done) override {
    work();
    post(std::move(done));
  }
  // What after() will give next.
  TimerId peek_id(Duration delay) const {
    return (static_cast<TimerId>((elapsed_ + delay).count()) << 32U) | scheduled_;
  }

  // False if nothing is left to happen.
  bool step() {
    if (events_.empty()) return false;
    const auto event = events_.extract(events_.begin());
    elapsed_ = Duration(event.key() >> 32U);
    event.mapped()();
    return true;
  }

  bool chance(uint64_t thousandths) { return thousandths > 0 && random.below(1000) < thousandths; }
  Duration up_to(Duration most) { return Duration(random.below(static_cast<uint64_t>(most.count()) + 1)); }

  // Counts something that happened, for the summary.
  void count(std::string_view what) {
    ++counts[what];
    trace(what);
  }

  // Everything traced goes into the digest, which two runs of one seed must share.
  template <class... Parts>
  void trace(const Parts&... parts) {
    ((digest = digest * 31 + std::hash<std::string_view>()(parts)), ...);
    if (traces_) std::cout << elapsed_.count() << " ms: " << concat(parts...) << '\n';
  }

  // Records a broken promise. The first one ends the run.
  template <class... Parts>
  void require(bool holds, const Parts&... parts) {
    if (!holds && violation.empty()) violation = concat(parts...);
  }

  SeededRandom random;
  Odds odds;
  bool plans_restore = false;
  bool is_restored = false;
  std::map<std::string_view, uint64_t> counts;
  uint64_t digest = 0;
  std::string violation;

 private:
  TimerId next_id(Duration delay) {
    const TimerId id = peek_id(delay);
    ++scheduled_;
    return id;
  }

  bool traces_;
  Instant epoch_;
  Duration elapsed_{};
  uint64_t scheduled_ = 0;
  std::map<TimerId, Callback> events_;  // An id is the event's time, and then its place in the order of scheduling.
};

}  // namespace sudte::simulation
