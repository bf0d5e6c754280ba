#include "engine/work/housekeeping.hpp"

#include "base/log.hpp"
#include "store/tables/idempotency_keys.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/nodes.hpp"
#include "store/tables/webhooks.hpp"

namespace sudte::engine {
namespace {

constexpr std::chrono::seconds kHeartbeatInterval{2};
constexpr std::chrono::seconds kHeartbeatLifetime{6};
constexpr std::chrono::minutes kDeletionInterval{10};
constexpr std::chrono::days kAttemptLifetime{30};
// Small, so that sales never wait long for the write lock.
constexpr int64_t kRowsPerDeletion = 500;

constexpr std::chrono::seconds kClockCheckInterval{5};
// Less is the usual difference between two nodes' clocks.
constexpr std::chrono::seconds kLeastSetBack{10};

// Whether there may be more.
bool delete_expired(store::Connection& db, Instant now) {
  const int64_t keys = store::delete_expired_keys(db, now, kRowsPerDeletion);
  const int64_t attempts = store::delete_old_attempts(db, now - kAttemptLifetime, kRowsPerDeletion);
  return std::max(keys, attempts) == kRowsPerDeletion;
}

}  // namespace

Task<> join_nodes(const Services& services) {
  co_await services.store.write(store::kNoScope, [&](store::Connection& db) {
    if (services.store.is_shared()) {
      store::keep_alive(db, services.node, services.clock.now() + kHeartbeatLifetime);
    } else {
      store::restart_jobs(db, services.clock.now());
    }
  });
}

Task<> leave_nodes(const Services& services) {
  try {
    co_await services.store.write(store::kNoScope, [&](store::Connection& db) {
      store::keep_alive(db, services.node, services.clock.now());
      store::remove_dead_nodes(db, services.clock.now());
    });
  } catch (const store::Unavailable& cause) {
    log::warning("cannot hand over this node's work; its leases will run out", {{"cause", cause.what()}});
  }
}

Task<> send_heartbeats(const Services& services) {
  while (true) {
    co_await sleep_for(services.executor, kHeartbeatInterval);
    try {
      const size_t removed = co_await services.store.write(store::kNoScope, [&](store::Connection& db) {
        store::keep_alive(db, services.node, services.clock.now() + kHeartbeatLifetime);
        store::cap_heartbeats(db, services.clock.now() + kHeartbeatLifetime + kLeastSetBack);
        return store::remove_dead_nodes(db, services.clock.now());
      });
      if (removed > 0) log::info("took over the work of nodes that had stopped", {{"nodes", removed}});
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

Task<> keep_deleting_expired(const Services& services) {
  while (true) {
    Duration pause = kDeletionInterval;
    try {
      const bool has_more = co_await services.store.write(
          store::kNoScope, [&](store::Connection& db) { return delete_expired(db, services.clock.now()); });
      if (has_more) pause = std::chrono::milliseconds(50);
    } catch (const store::Unavailable& cause) {
      log::warning("cannot delete expired records", {{"cause", cause.what()}});
    }
    co_await sleep_for(services.executor, pause);
  }
}

}  // namespace sudte::engine
