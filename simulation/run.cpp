#include "simulation/run.hpp"

#include "simulation/back_office.hpp"
#include "simulation/drills.hpp"
#include "simulation/storm.hpp"
#include "store/tables/jobs.hpp"

namespace sudte::simulation {
namespace {

using std::chrono::days;

// Leases, pauses and waits of a few retry_max each fit in this many times over.
constexpr Duration kTimeToSettle = 5min;
constexpr Duration kLongestRun = 60min;
// A person invalidates one note of a document in each round, and MH may refuse some.
constexpr int kMostRoundsOfAttention = 12;

class Run {
 public:
  Run(World& world, Installation& installation)
      : world_(world),
        database_(world, *installation.db),
        ledger_(world),
        network_(world, ledger_),
        auditor_(world, ledger_),
        cluster_(world, installation, database_, network_, auditor_),
        caller_(world, cluster_),
        storm_(world, installation, database_, network_, auditor_, cluster_, caller_) {}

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
    co_await storm_.blow();
    co_await settle();
    if (world_.chance(150)) co_await drill();
    for (int rounds = 0; rounds < kMostRoundsOfAttention; ++rounds) {
      co_await run_out_the_clock();
      const bool has_acted = co_await attend_to_warnings(world_, caller_);
      if (!has_acted) break;
    }
    if (!has_webhook) co_await poll_events();
    co_await audit();
    is_over_ = true;
  }

  // What the storm left must not take part in it.
  Task<> drill() {
    co_await run_out_the_clock();
    co_await run_a_drill(world_, caller_, network_);
    co_await settle();
  }

  // With no call from anyone, every document must reach a verdict. Only a note may wait on, for its rejected original.
  Task<> settle() {
    const Duration deadline = world_.elapsed() + kTimeToSettle;
    std::string unsettled;
    do {
      co_await sleep_for(world_, 4s);
      unsettled = storm_.has_callers() || !storm_.is_quiet() ? "a request" : first_unsettled();
    } while (!unsettled.empty() && world_.elapsed() < deadline);
    world_.require(unsettled.empty(), "promise 2: ", unsettled, " was still waiting long after the faults stopped");
  }

  std::string first_unsettled() {
    return database_.connection()
        .one(
            "SELECT id FROM documents WHERE (status IN ('signed', 'sending', 'error', 'contingency') "
            "AND state NOT LIKE '%original_rejected%') OR invalidation = 'pending'",
            {}, &store::Row::text)
        .value_or("");
  }

  // Rejections lapse, late sends land, their watch ends and refused webhooks come due, until no work is left.
  Task<> run_out_the_clock() {
    for (int leaps = 0; has_work() && leaps < 30; ++leaps) {
      network_.leap_to(world_.now() + 25h * (1 << 2 * std::min(leaps, 2)));
      co_await sleep_for(world_, 4s);
    }
    world_.require(!has_work(), "some background work never ends");
  }

  bool has_work() { return network_.has_sends_days_late() || !store::lane_depths(database_.connection()).empty(); }

  Task<> poll_events() {
    const Json::Array events = co_await caller_.whole_list("/v1/events");
    for (const Json& event : events) auditor_.note_event(event);
  }

  Task<> audit() {
    Json::Array listed = co_await caller_.whole_list("/v1/documents");
    std::vector<Auditor::Final> documents(listed.size());
    for (size_t index = 0; index < listed.size(); ++index) {
      documents[index].document = std::move(listed[index]);
      co_await read_revisions(documents[index]);
    }
    auditor_.audit(documents, network_.failed_queries == 0);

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
    const Json::Array timeline = co_await caller_.whole_list(path + "/timeline");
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
  Storm storm_;
  bool is_over_ = false;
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
