#include "simulation/storm.hpp"

#include <array>

#include "engine/accounts/restore.hpp"
#include "simulation/back_office.hpp"
#include "simulation/sales.hpp"

namespace sudte::simulation {
namespace {

constexpr Duration kStormLength = 30s;

Odds draw_odds(World& world) {
  const auto some = [&](uint64_t most) { return world.chance(550) ? 1 + world.random.below(most) : 0; };
  return {.crash = some(10),
          .pause = some(8),
          .store = some(60),
          .network = some(400),
          .no_verdict = some(80),
          .days_late = some(800),
          .whim = some(250),
          .client = some(250),
          .webhook = some(150)};
}

}  // namespace

Task<> Storm::blow() {
  begin();
  co_await sleep_for(world_, kStormLength);
  while (faults_.size() > 0) co_await sleep_for(world_, 1s);
  world_.odds = {};
  world_.trace("the faults stop");
}

void Storm::begin() {
  world_.odds = draw_odds(world_);
  world_.plans_restore = world_.chance(150);
  network_.ledger().repeats_rejections = world_.chance(500);
  const int sales = 24 + static_cast<int>(world_.random.below(5));
  world_.counts["sales"] += static_cast<uint64_t>(sales);
  for (int number = 1; number <= sales; ++number) callers_.spawn(live_sale(world_, caller_, number));
  if (world_.chance(200)) callers_.spawn(declare_contingency(world_, caller_));
  if (world_.chance(200)) {
    network_.ledger().use_number_elsewhere(concat(std::to_string(local_year(world_.now())), "/DTE-01-M001P001-",
                                                  zero_padded(1 + world_.random.below(10), 15)));
  }
  for (int outages = 0; outages < 2 && world_.chance(350); ++outages) faults_.spawn(outage());
  if (world_.chance(200)) faults_.spawn(shared_fault());
  if (cluster_.is_shared() && world_.chance(300)) faults_.spawn(database_crash());
  if (world_.chance(300)) faults_.spawn(leap());
  if (world_.chance(100)) faults_.spawn(clock_set_back());
  if (world_.plans_restore) faults_.spawn(lose_the_store());
}

Task<> Storm::outage() {
  using enum Network::Outage;
  constexpr std::array kKinds{kCut, kTotal, kTotal, kOfSends, kOfSendsAndEvents};
  co_await sleep_for(world_, world_.up_to(20s));
  network_.outage = kKinds.at(world_.random.below(kKinds.size()));
  world_.count(network_.outage < kOfSends ? "outages" : "outages of sends alone");
  co_await sleep_for(world_, world_.up_to(15s));
  network_.outage = kNone;
}

Task<> Storm::shared_fault() {
  using enum lifecycle::Outcome;
  const std::array<lifecycle::Reply, 3> faults{{{.outcome = kSignatureRefused},
                                                {.outcome = kNotAuthorized, .is_about_type = true},
                                                {.outcome = kLoginRefused, .may_have_arrived = false}}};
  co_await sleep_for(world_, world_.up_to(15s));
  world_.count("faults of a whole account or type");
  network_.shared_fault = faults.at(world_.random.below(faults.size()));
  co_await sleep_for(world_, world_.up_to(20s));
  network_.shared_fault.reset();
}

Task<> Storm::database_crash() {
  co_await sleep_for(world_, world_.up_to(20s));
  database_.lose_power(world_.up_to(8s));
}

// Past the correction window, or past the life of every key. It waits for the calls that have a caller.
Task<> Storm::leap() {
  co_await sleep_for(world_, world_.up_to(25s));
  const Odds odds = std::exchange(world_.odds, {});
  caller_.is_frozen = true;
  do {
    co_await sleep_for(world_, 300ms);
  } while (!is_quiet());
  world_.count("leaps of the calendar");
  // A restored store asks about sales for 30 days.
  network_.leap_to(world_.now() + (world_.plans_restore || world_.chance(500) ? Duration(25h) : std::chrono::days(31)));
  caller_.is_frozen = false;
  world_.odds = odds;
}

Task<> Storm::clock_set_back() {
  co_await sleep_for(world_, world_.up_to(25s));
  // A restore learns from the clock which year's numbers it may have lost.
  if (world_.plans_restore && local_year(world_.now() - 1h) != local_year(world_.now())) co_return;
  world_.count("clocks set back");
  world_.set_calendar(world_.now() - 1h);
}

Task<> Storm::lose_the_store() {
  co_await sleep_for(world_, 1s + world_.up_to(15s));
  while (!database_.can_back_up()) co_await sleep_for(world_, 5ms);
  database_.back_up();
  co_await sleep_for(world_, world_.up_to(15s));
  // A sale that has two valid documents when both are lost keeps them, and nobody could help that.
  const auto has_doubles = [&] { return !network_.ledger().doubled_sales().empty(); };
  for (int waits = 0; has_doubles() && waits < 20; ++waits) co_await sleep_for(world_, 500ms);
  if (has_doubles()) {
    world_.plans_restore = false;
    co_return;
  }
  cluster_.while_stopped([this] { restore(); });
  callers_.spawn(end_declared_contingencies(caller_));
  co_await sleep_for(world_, 10s);
}

void Storm::restore() {
  world_.count("restores");
  database_.return_to_backup();
  store::Connection& db = database_.connection();
  engine::mark_as_restored(db, {installation_.vault, world_.now(), 1000});
  const auto stored = [&](std::string_view column) {
    const std::vector<std::string> values = db.all(concat("SELECT ", column, " FROM documents"), {}, &store::Row::text);
    return std::set(values.begin(), values.end());
  };
  // Nor could anyone see coming the send of a lost document that outlasted the restore.
  network_.lose_all_but(stored("generation_code"));
  network_.failed_queries = 0;
  network_.ledger().note_restore();
  auditor_.note_restore(stored("id"));
  world_.is_restored = true;
}

}  // namespace sudte::simulation
