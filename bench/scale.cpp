#include <algorithm>
#include <iostream>

#include "bench/load.hpp"
#include "bench/scenarios.hpp"
#include "bench/stock.hpp"
#include "store/tables/jobs.hpp"

namespace sudte::bench {
namespace {

constexpr int kRounds = 9;

// A gateway whose store holds that many documents, and one round of each measurement on it.
class Site {
 public:
  Site(const Setup& setup, Dialect dialect, int documents)
      : setup_(setup),
        database_(setup, dialect),
        rig_(setup.binary, database_.url()),
        load_(rig_),
        stock_(rig_, setup.sized(10'000)),
        db_(rig_.open_database()) {
    stock_.grow_to(documents);
    for (int number = 0; number < 200; ++number) {
      ids_.push_back(load_.ask(lookup_of(number))["data"].elements().at(0)["id"].text());
    }
  }

  int64_t bytes_each() const { return stock_.bytes_each(); }

  Seconds poll() {
    const int polls = setup_.sized(2000);
    const Stopwatch stopwatch;
    for (int poll = 0; poll < polls; ++poll) store::lane_heads(*db_);
    return stopwatch.elapsed() / polls;
  }

  Seconds start_up() {
    rig_.stop_gateway();
    return rig_.start_gateway();
  }

  // The same ones in each round, on more pages than SQLite's own cache holds.
  Seconds lookup() {
    return cost_of(load_.run(setup_.sized(3000), 1, [this](int number) { return lookup_of(number); }));
  }
  // Of rows that nobody has read since they were written, which the system may have dropped from its cache.
  Seconds first_lookup() {
    return cost_of(load_.run(setup_.sized(500), 1, [this](int) { return lookup_of(3000 + ++requests_); }));
  }

  Seconds page() { return page_of(""); }
  Seconds filtered_page() { return page_of("type=01&status=accepted&from=2020-01-01&"); }

  Seconds issuing() { return cost_of(load_.sell(setup_.sized(2000), 64)); }

 private:
  // PostgreSQL's work is not in the gateway's CPU, so there it is the time that passes.
  Seconds cost_of(const Measurement& measured) const {
    return db_->dialect() == Dialect::kSqlite ? measured.cpu_each : Seconds(1 / measured.per_second());
  }

  Order lookup_of(int number) const { return {"/v1/documents?external_id=" + stock_.external_id(number)}; }

  Seconds page_of(std::string_view filter) {
    const auto order = [&](int number) {
      return Order{concat("/v1/documents?", filter, "starting_after=", ids_.at(static_cast<size_t>(number)))};
    };
    return cost_of(load_.run(static_cast<int>(ids_.size()), 1, order));
  }

  const Setup& setup_;
  Database database_;
  Rig rig_;
  Load load_;
  Stock stock_;
  std::unique_ptr<store::Connection> db_;
  int requests_ = 0;
  std::vector<std::string> ids_;
};

}  // namespace

void measure_scale(const Setup& setup, Dialect dialect) {
  const int few = setup.sized(100'000);
  Site large(setup, dialect, 10 * few);
  Site small(setup, dialect, few);
  std::cout << "  On disk, with its key, timeline and event: " << small.bytes_each() << " bytes a document\n";

  // The two take turns, so that a busy spell of the machine falls on both. Noise only adds, so the least round counts.
  const auto compare = [&](std::string_view what, Seconds (Site::*measure)()) {
    Seconds of_small = Seconds::max();
    Seconds of_large = Seconds::max();
    for (int round = 0; round < kRounds; ++round) {
      of_small = std::min(of_small, (small.*measure)());
      of_large = std::min(of_large, (large.*measure)());
    }
    std::cout << "  " << std::left << std::setw(24) << what << milliseconds(of_small) << " at " << few << ", "
              << milliseconds(of_large) << " at " << 10 * few << ": " << figure(of_large / of_small, 2) << " times\n";
  };
  compare("The worker's poll", &Site::poll);
  compare("Start-up", &Site::start_up);
  compare("Lookup by external_id", &Site::lookup);
  compare("Likewise, first reading", &Site::first_lookup);
  compare("Any page of a list", &Site::page);
  compare("Likewise, filtered", &Site::filtered_page);
  compare("Issuing", &Site::issuing);
}

}  // namespace sudte::bench
