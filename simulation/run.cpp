#include "simulation/run.hpp"

#include <algorithm>

#include "simulation/sales.hpp"
#include "store/tables/jobs.hpp"

namespace sudte::simulation {
namespace {

using std::chrono::days;

constexpr Duration kStormLength = 30s;
// Leases, pauses and waits of a few retry_max each fit in this many times over.
constexpr Duration kTimeToSettle = 5min;
constexpr Duration kLongestRun = 60min;

Odds draw_odds(World& world) {
  const auto some = [&](uint64_t most) { return world.chance(550) ? 1 + world.random.below(most) : 0; };
  return {.crash = some(10),
          .pause = some(8),
          .store = some(60),
          .network = some(400),
          .no_verdict = some(80),
          .whim = some(250),
          .client = some(250),
          .webhook = some(150)};
}

class Run {
 public:
  Run(World& world, Installation& installation)
      : world_(world),
        database_(world, *installation.db),
        ledger_(world),
        network_(world, ledger_),
        auditor_(world, ledger_),
        cluster_(world, installation, database_, network_, auditor_),
        caller_(world, cluster_) {}

  void play() {
    script_.spawn(script());
    while (!is_over_ && world_.violation.empty() && world_.elapsed() < kLongestRun && world_.step()) {
    }
    world_.require(is_over_, "the run never ended");
  }

 private:
  Task<> script() {
    const bool has_webhook = world_.chance(200);
    if (has_webhook) co_await caller_.post("/v1/webhooks", caller_.new_key(), R"({"url": "http://127.0.0.1/hook"})");
    begin_storm();
    co_await sleep_for(world_, kStormLength);
    while (faults_.size() > 0) co_await sleep_for(world_, 1s);
    world_.odds = {};
    world_.trace("the faults stop");
    co_await settle();
    co_await run_out_the_clock();
    if (!has_webhook) co_await poll_events();
    co_await audit();
    is_over_ = true;
  }

  void begin_storm() {
    world_.odds = draw_odds(world_);
    const int sales = 24 + static_cast<int>(world_.random.below(5));
    world_.counts["sales"] += static_cast<uint64_t>(sales);
    for (int number = 1; number <= sales; ++number) callers_.spawn(live_sale(world_, caller_, number));
    if (world_.chance(200)) callers_.spawn(declare_contingency(world_, caller_));
    if (world_.chance(200)) {
      ledger_.use_number_elsewhere(concat(std::to_string(local_year(world_.now())), "/DTE-01-M001P001-",
                                          zero_padded(1 + world_.random.below(10), 15)));
    }
    for (int outages = 0; outages < 2 && world_.chance(350); ++outages) faults_.spawn(outage());
    if (cluster_.is_shared() && world_.chance(300)) faults_.spawn(database_crash());
    if (world_.chance(300)) faults_.spawn(leap());
  }

  Task<> outage() {
    co_await sleep_for(world_, world_.up_to(20s));
    world_.count("outages");
    network_.is_down = true;
    co_await sleep_for(world_, world_.up_to(15s));
    network_.is_down = false;
  }

  Task<> database_crash() {
    co_await sleep_for(world_, world_.up_to(20s));
    database_.lose_power(world_.up_to(8s));
  }

  // A paused node may still hold a request whose caller has given up.
  bool is_quiet() const { return cluster_.is_idle() && !network_.has_requests_in_flight(); }

  // Past the correction window, or past the life of every key. No real request is in flight for a day, so it waits for
  // those that are.
  Task<> leap() {
    co_await sleep_for(world_, world_.up_to(25s));
    const Odds odds = std::exchange(world_.odds, {});
    caller_.is_frozen = true;
    do {
      co_await sleep_for(world_, 300ms);
    } while (!is_quiet());
    world_.count("leaps of the calendar");
    world_.set_calendar(world_.now() + (world_.chance(500) ? Duration(25h) : days(31)));
    caller_.is_frozen = false;
    world_.odds = odds;
  }

  // With no call from anyone, every document must reach a verdict. Only a note may wait on, for its rejected original.
  Task<> settle() {
    const Duration deadline = world_.elapsed() + kTimeToSettle;
    std::string unsettled;
    do {
      co_await sleep_for(world_, 4s);
      unsettled = callers_.size() > 0 || !is_quiet() ? "a request" : first_unsettled();
    } while (!unsettled.empty() && world_.elapsed() < deadline);
    world_.require(unsettled.empty(), "promise 2: ", unsettled, " was still waiting long after the faults stopped");
  }

  std::string first_unsettled() {
    return database_.connection()
        .one(
            "SELECT id FROM documents WHERE (status IN ('signed', 'sending', 'error', 'contingency') "
            "AND state NOT LIKE '%original_rejected%') OR state LIKE '%\"status\":\"pending\"%'",
            {}, &store::Row::text)
        .value_or("");
  }

  // Rejections lapse and refused webhooks come due, until no work is left.
  Task<> run_out_the_clock() {
    for (int leaps = 0; has_work() && leaps < 20; ++leaps) {
      world_.set_calendar(world_.now() + 25h);
      co_await sleep_for(world_, 4s);
    }
    world_.require(!has_work(), "some background work never ends");
  }

  bool has_work() { return !store::lane_depths(database_.connection()).empty(); }

  Task<Json::Array> whole_list(std::string path) {
    Json::Array rows;
    for (bool has_more = true; has_more;) {
      http::Fields query;
      query.add("limit", "100");
      if (!rows.empty()) query.add("starting_after", rows.back()["id"].text());
      const Heard page = co_await caller_.get(path, std::move(query));
      std::ranges::copy(page.body["data"].elements(), std::back_inserter(rows));
      has_more = page.body["has_more"].is_true();
    }
    co_return rows;
  }

  Task<> poll_events() {
    const Json::Array events = co_await whole_list("/v1/events");
    for (const Json& event : events) auditor_.note_event(event);
  }

  Task<> audit() {
    Json::Array listed = co_await whole_list("/v1/documents");
    std::vector<Auditor::Final> documents(listed.size());
    for (size_t index = 0; index < listed.size(); ++index) {
      documents[index].document = std::move(listed[index]);
      co_await read_revisions(documents[index]);
    }
    auditor_.audit(documents);

    http::Fields month;
    month.add("month", documents.empty() ? "2031-01" : documents.back().document["issued_at"].text().substr(0, 7));
    const Heard summary = co_await caller_.get("/v1/reports/summary", std::move(month));
    world_.require(summary.body["unsealed_documents"].text() == "0", "a month that is settled cannot be filed");
  }

  Task<> read_revisions(Auditor::Final& final) {
    const Json& document = final.document;
    final.control_numbers.insert(document["control_number"].text());
    if (!auditor_.may_have_revisions(document)) co_return;
    const std::string path = "/v1/documents/" + document["id"].text();
    const Json::Array timeline = co_await whole_list(path + "/timeline");
    for (const Json& entry : timeline) {
      if (entry["kind"].text() == "revision") final.control_numbers.insert(entry["control_number"].text());
    }
    const Heard file = co_await caller_.get(path + "/json");
    final.jws = file.body["firmaElectronica"].text();
  }

  World& world_;
  Database database_;
  Ledger ledger_;
  Network network_;
  Auditor auditor_;
  Cluster cluster_;
  Caller caller_;
  bool is_over_ = false;
  TaskGroup callers_;
  TaskGroup faults_;
  TaskGroup script_;
};

}  // namespace

Report run_seed(Installation& installation, uint64_t seed, bool traces) {
  World world(seed, traces);
  const Instant new_year = local_midnight(std::chrono::year(2031) / 1 / 1);
  world.set_calendar(new_year - (world.chance(300) ? world.up_to(20s) : world.up_to(days(60))));
  Run(world, installation).play();
  return {std::move(world.violation), world.digest, std::move(world.counts)};
}

}  // namespace sudte::simulation
