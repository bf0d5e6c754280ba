#include "engine/work/scheduler.hpp"

#include <algorithm>
#include <tuple>

#include "base/log.hpp"

namespace sudte::engine {
namespace {

constexpr std::chrono::seconds kPauseAfterFailure{1};
// A claim holds its slots until it ends, so it leaves some for the sales that arrive meanwhile.
constexpr size_t kLargestClaim = 64;
constexpr std::chrono::seconds kSlowDelivery{5};

bool is_delivery(store::JobKind kind) { return kind == store::JobKind::kWebhook || kind == store::JobKind::kMail; }

struct Bounds {
  size_t of_lane = 0;
  size_t of_kind = 0;
};

// Each kind has slots of its own, so that a dead endpoint or a long backlog delays no sale.
Bounds bounds_of(store::JobKind kind, const Services& services) {
  const Settings& settings = services.settings;
  const size_t calls = settings.max_in_flight;
  switch (kind) {
    case store::JobKind::kDocument: return {calls, std::min(calls * 8, settings.max_calls * 2 / 3)};
    case store::JobKind::kBacklog: return {calls, std::min(calls * 4, settings.max_calls / 3)};
    case store::JobKind::kContingency:
    case store::JobKind::kSharedFault: return {4, std::min<size_t>(256, calls)};
    case store::JobKind::kCertification: return {1, 16};
    case store::JobKind::kBatch: return {1, 4};
    case store::JobKind::kWebhook: return {16, settings.max_deliveries};
    case store::JobKind::kMail: return {2, services.mailer ? 4U : 0U};
  }
  invariant_failed("JobKind out of range");
}

}  // namespace

Duration lease_length(store::JobKind kind, const Settings& settings) {
  if (is_delivery(kind)) return std::chrono::minutes(3);
  // At worst a call is a log-in, a request that meets a stale token, and both again.
  return 4 * settings.mh_timeout + std::chrono::seconds(10);
}

Task<> Scheduler::stop(Duration at_most) {
  stopping_ = true;
  if (!running_.empty()) co_await idle_.wait_at_most(at_most);
}

void Scheduler::run_now(Run run) {
  run.has_slot = has_slot_for(run.job.lane);
  launch(std::move(run));
}

std::optional<Scheduler::Slot> Scheduler::reserve(const std::string& lane) {
  if (!has_slot_for(lane)) return std::nullopt;
  take_slots(lane, 1);
  return Slot(*this, lane);
}

// The run takes a slot of its own just before the reserved one is given back.
void Scheduler::run_in(Slot /*slot*/, Run run) { launch(std::move(run)); }

void Scheduler::expect_work(Instant due_at) {
  if (due_at >= next_poll_at_) return;
  next_poll_at_ = due_at;
  work_.notify();
}

Task<> Scheduler::keep_polling() {
  const Duration interval = services_.settings.poll_interval;
  while (!stopping_) {
    const Duration pause = next_poll_at_ - services_.clock.now();
    // A longer pause means that the clock was set back.
    if (pause > Duration::zero() && pause <= interval) {
      co_await work_.wait_at_most(pause);
      continue;
    }
    next_poll_at_ = services_.clock.now() + interval;
    try {
      co_await poll();
      continue;
    } catch (const store::Unavailable& cause) {
      log::warning("cannot look for work", {{"cause", cause.what()}});
    }
    co_await sleep_for(services_.executor, kPauseAfterFailure);
  }
}

Task<> Scheduler::poll() {
  std::vector<store::LaneHead> heads = co_await services_.store.lookup(&store::lane_heads);
  std::ranges::sort(heads, {}, [](const store::LaneHead& head) { return std::tie(head.due_at, head.lane); });
  const Instant now = services_.clock.now();
  std::vector<Quota> quotas;
  crowded_.clear();
  for (const store::LaneHead& head : heads) {
    if (head.due_at > now) {
      expect_work(head.due_at);
    } else if (const size_t slots = free_slots(head.lane); slots > 0) {
      quotas.push_back({head.lane, std::min(slots, kLargestClaim)});
      take_slots(head.lane, quotas.back().slots);
    } else {
      crowded_.insert(head.lane);
    }
  }
  if (!quotas.empty()) co_await claim(quotas);
}

Task<> Scheduler::claim(const std::vector<Quota>& quotas) {
  std::vector<std::vector<store::Job>> claimed(quotas.size());
  std::exception_ptr failure;
  try {
    co_await services_.store.write(store::kNoScope, [&](store::Connection& db) {
      const Instant now = services_.clock.now();
      for (size_t index = 0; index < quotas.size(); ++index) {
        const auto& [lane, slots] = quotas[index];
        const Instant lease_end = now + lease_length(store::kind_of_lane(lane), services_.settings);
        claimed[index] = store::claim_jobs(db, lane, static_cast<int64_t>(slots), services_.node, now, lease_end);
      }
    });
  } catch (const store::Unavailable&) {
    failure = std::current_exception();
  }
  for (const Quota& quota : quotas) return_slots(quota.lane, quota.slots);
  if (failure) std::rethrow_exception(failure);

  for (size_t index = 0; index < quotas.size(); ++index) {
    if (claimed[index].size() == quotas[index].slots) crowded_.insert(quotas[index].lane);
    for (store::Job& job : claimed[index]) launch({.job = std::move(job), .is_leased = true});
    // The lane's next job is not known yet. A claim that got nothing met another node's, and can wait.
    if (!claimed[index].empty()) expect_work(services_.clock.now());
  }
}

void Scheduler::launch(Run run) {
  const auto [entry, is_new] = running_.try_emplace(run.job.subject);
  if (!is_new) {
    entry->second.again = true;
    entry->second.is_manual_retry |= run.is_manual_retry;
    return;
  }
  if (run.has_slot) take_slots(run.job.lane, 1);
  entry->second = std::move(run);
  tasks_.spawn(run_to_end(entry->second));
}

Task<> Scheduler::run_to_end(Run& run) {
  const std::string subject = run.job.subject;
  const std::string lane = run.job.lane;
  const Instant began = services_.clock.now();
  do {
    run.again = false;
    bool failed = false;
    try {
      co_await handler_(run);
    } catch (const std::exception& cause) {
      log::warning("a job was interrupted", {{"job", subject}, {"cause", cause.what()}});
      failed = true;
    }
    run.is_leased = false;
    // A delivery comes before its commit, and would be repeated for as long as the store fails. So it waits for its
    // lease to run out, and for a claim, which needs the store.
    if (failed && !is_delivery(store::kind_of_lane(lane))) {
      co_await sleep_for(services_.executor, kPauseAfterFailure);
      run.again = true;
    }
  } while (run.again && !stopping_);

  if (store::kind_of_lane(lane) == store::JobKind::kWebhook && services_.clock.now() - began >= kSlowDelivery) {
    slow_lanes_.insert(lane);
  } else {
    slow_lanes_.erase(lane);
  }
  if (run.has_slot) free_slot(lane);
  running_.erase(subject);
  if (running_.empty()) idle_.notify();
}

void Scheduler::free_slot(const std::string& lane) {
  return_slots(lane, 1);
  const auto shares_slots = [&](const std::string& other) {
    return store::kind_of_lane(other) == store::kind_of_lane(lane);
  };
  if (std::ranges::any_of(crowded_, shares_slots)) expect_work(services_.clock.now());
}

size_t Scheduler::free_slots(const std::string& lane) const {
  const store::JobKind kind = store::kind_of_lane(lane);
  const Bounds bounds = bounds_of(kind, services_);
  const auto taken_by = [](const auto& taken, const auto& name) -> size_t {
    const auto found = taken.find(name);
    return found == taken.end() ? 0 : found->second;
  };
  const size_t of_lane = taken_by(lane_slots_, lane);
  const size_t of_kind = taken_by(kind_slots_, kind);
  const size_t open_to_it = slow_lanes_.contains(lane) ? bounds.of_kind / 2 : bounds.of_kind;
  if (of_kind >= open_to_it) return 0;
  // A lane's bound shrinks as the others fill up, so that there is room left for the next.
  const size_t left_by_others = bounds.of_kind - (of_kind - of_lane);
  const size_t share = (bounds.of_lane * left_by_others + bounds.of_kind - 1) / bounds.of_kind;
  return std::min(share - std::min(share, of_lane), open_to_it - of_kind);
}

void Scheduler::take_slots(const std::string& lane, size_t count) {
  lane_slots_[lane] += count;
  kind_slots_[store::kind_of_lane(lane)] += count;
}

void Scheduler::return_slots(const std::string& lane, size_t count) {
  kind_slots_[store::kind_of_lane(lane)] -= count;
  lane_slots_[lane] -= count;
  if (lane_slots_[lane] == 0) lane_slots_.erase(lane);
}

}  // namespace sudte::engine
