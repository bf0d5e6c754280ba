#include "engine/work/housekeeping.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "store/sql/schema.hpp"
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

constexpr std::chrono::seconds kClockCheckInterval{3};
// Less is the usual difference between two nodes' clocks.
constexpr std::chrono::seconds kLeastSetBack{10};
constexpr std::string_view kClockSetting = "last_running_at";

Instant last_running_at(store::Connection& db) {
  return Instant(Duration(parse_integer(store::read_setting(db, kClockSetting).value_or("")).value_or(0)));
}

void write_the_time(store::Connection& db, Instant now) {
  store::write_setting(db, kClockSetting, std::to_string(now.time_since_epoch().count()));
}

// So that the next start can tell that the clock was set back, if no running node has acted on it.
void note_the_time(store::Connection& db, Instant now) {
  if (now > last_running_at(db)) write_the_time(db, now);
}

void follow_the_clock(store::Connection& db, Instant last_seen, Instant now) {
  if (const Duration set_back = last_seen - now; set_back >= kLeastSetBack) {
    log::warning("the clock was set back", {{"seconds", std::chrono::floor<std::chrono::seconds>(set_back).count()}});
    store::bring_jobs_forward(db, set_back);
    store::bring_beats_forward(db, set_back);
  }
  write_the_time(db, now);
}

// Whether there may be more.
bool sweep(store::Connection& db, Instant now) {
  note_the_time(db, now);
  const int64_t keys = store::delete_expired_keys(db, now, kRowsPerSweep);
  const int64_t attempts = store::delete_old_attempts(db, now - kAttemptLifetime, kRowsPerSweep);
  return std::max(keys, attempts) == kRowsPerSweep;
}

}  // namespace

Task<> join_nodes(const Services& services) {
  co_await services.store.write(store::kNoScope, [&](store::Connection& db) {
    follow_the_clock(db, last_running_at(db), services.clock.now());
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
        note_the_time(db, services.clock.now());
        store::keep_alive(db, services.node, services.clock.now() + kLifeOfABeat);
        return store::bury_dead_nodes(db, services.clock.now());
      });
      if (buried > 0) log::info("took over the work of nodes that had stopped", {{"nodes", buried}});
    } catch (const store::Unavailable& cause) {
      log::warning("cannot reach the database", {{"cause", cause.what()}});
    }
  }
}

Task<> keep_following_the_clock(const Services& services) {
  Instant last_seen = services.clock.now();
  while (true) {
    co_await sleep_for(services.executor, kClockCheckInterval);
    const Instant now = services.clock.now();
    try {
      if (last_seen - now >= kLeastSetBack) {
        co_await services.store.write(store::kNoScope,
                                      [&](store::Connection& db) { follow_the_clock(db, last_seen, now); });
      }
      last_seen = now;
    } catch (const store::Unavailable& cause) {
      log::warning("cannot bring the waits forward", {{"cause", cause.what()}});
    }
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
