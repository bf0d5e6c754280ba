#include "engine/work/housekeeping.hpp"

#include "base/log.hpp"
#include "store/tables/idempotency_keys.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/nodes.hpp"
#include "store/tables/webhooks.hpp"

namespace sudte::engine {
namespace {

constexpr std::chrono::seconds kBeatInterval{2};
constexpr std::chrono::seconds kLifeOfABeat{6};
constexpr std::chrono::minutes kSweepInterval{10};
constexpr std::chrono::days kAttemptLifetime{30};
// Small, so that sales never wait long for the write lock.
constexpr int64_t kRowsPerSweep = 500;

constexpr std::chrono::seconds kClockCheckInterval{5};
// Less is the usual difference between two nodes' clocks.
constexpr std::chrono::seconds kLeastSetBack{10};

// Whether there may be more.
bool sweep(store::Connection& db, Instant now) {
  const int64_t keys = store::delete_expired_keys(db, now, kRowsPerSweep);
  const int64_t attempts = store::delete_old_attempts(db, now - kAttemptLifetime, kRowsPerSweep);
  return std::max(keys, attempts) == kRowsPerSweep;
}

}  // namespace

Task<> join_nodes(const Services& services) {
  co_await services.store.write(store::kNoScope, [&](store::Connection& db) {
    if (services.store.is_shared()) {
      store::keep_alive(db, services.node, services.clock.now() + kLifeOfABeat);
    } else {
      store::restart_jobs(db, services.clock.now());
    }
  });
}

Task<> leave_nodes(const Services& services) {
  try {
    co_await services.store.write(store::kNoScope, [&](store::Connection& db) {
      store::keep_alive(db, services.node, services.clock.now());
      store::bury_dead_nodes(db, services.clock.now());
    });
  } catch (const store::Unavailable& cause) {
    log::warning("cannot hand over this node's work; its leases will run out", {{"cause", cause.what()}});
  }
}

Task<> keep_beating(const Services& services) {
  while (true) {
    co_await sleep_for(services.executor, kBeatInterval);
    try {
      const size_t buried = co_await services.store.write(store::kNoScope, [&](store::Connection& db) {
        store::keep_alive(db, services.node, services.clock.now() + kLifeOfABeat);
        store::shorten_lives(db, services.clock.now() + kLifeOfABeat + kLeastSetBack);
        return store::bury_dead_nodes(db, services.clock.now());
      });
      if (buried > 0) log::info("took over the work of nodes that had stopped", {{"nodes", buried}});
    } catch (const store::Unavailable& cause) {
      log::warning("cannot reach the database", {{"cause", cause.what()}});
    }
  }
}

Task<> keep_following_the_clock(const Services& services) {
  while (true) {
    try {
      const bool was_set_back = co_await services.store.scan(
          [&](store::Connection& db) { return store::has_waits_from_after(db, services.clock.now() + kLeastSetBack); });
      if (was_set_back) {
        log::warning("the clock was set back, or another node's is ahead");
        co_await services.store.write(
            store::kNoScope, [&](store::Connection& db) { store::restart_waits_from_after(db, services.clock.now()); });
      }
    } catch (const store::Unavailable& cause) {
      log::warning("cannot check the stored waits against the clock", {{"cause", cause.what()}});
    }
    co_await sleep_for(services.executor, kClockCheckInterval);
  }
}

Task<> keep_sweeping(const Services& services) {
  while (true) {
    Duration pause = kSweepInterval;
    try {
      const bool has_more = co_await services.store.write(
          store::kNoScope, [&](store::Connection& db) { return sweep(db, services.clock.now()); });
      if (has_more) pause = std::chrono::milliseconds(50);
    } catch (const store::Unavailable& cause) {
      log::warning("cannot delete expired records", {{"cause", cause.what()}});
    }
    co_await sleep_for(services.executor, pause);
  }
}

}  // namespace sudte::engine
