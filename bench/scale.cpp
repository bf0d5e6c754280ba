#include <algorithm>
#include <iostream>

#include "bench/load.hpp"
#include "bench/scenarios.hpp"
#include "bench/stock.hpp"
#include "store/database.hpp"
#include "store/tables/jobs.hpp"

namespace sudte::bench {
namespace {

constexpr int kOriginals = 10'000;
constexpr int kRounds = 9;

// A gateway whose store holds that many documents, and one round of each measurement on it.
class Site {
 public:
  Site(Rig& rig, int documents) : rig_(rig), load_(rig), stock_(rig, kOriginals) {
    stock_.grow_to(documents);
    db_ = store::connect({rig.data()}).value();
    for (int number = 0; number < 200; ++number) {
      ids_.push_back(load_.ask(lookup_of(number))["data"].elements().at(0)["id"].text());
    }
  }

  uintmax_t bytes_each() const { return stock_.bytes_each(); }

  Seconds poll() {
    constexpr int kPolls = 10'000;
    const Stopwatch stopwatch;
    for (int poll = 0; poll < kPolls; ++poll) store::lane_heads(*db_);
    return stopwatch.elapsed() / kPolls;
  }

  Seconds start_up() {
    rig_.stop_gateway();
    return rig_.start_gateway();
  }

  // The same ones in each round, on more pages than SQLite's own cache holds.
  Seconds lookup() {
    return load_.run(3000, 1, [this](int number) { return lookup_of(number); }).cpu_each;
  }
  // Of rows that nobody has read since they were written, which the system may have dropped from its cache.
  Seconds first_lookup() {
    return load_.run(500, 1, [this](int) { return lookup_of(3000 + ++requests_); }).cpu_each;
  }

  Seconds page() { return page_of(""); }
  Seconds filtered_page() { return page_of("type=01&status=accepted&from=2020-01-01&"); }

  Seconds issuing() {
    return load_.run(2000, 64, [this](int) { return sale("new-" + std::to_string(++requests_)); }).cpu_each;
  }

 private:
  Order lookup_of(int number) const { return {"/v1/documents?external_id=" + stock_.external_id(number)}; }

  Seconds page_of(std::string_view filter) {
    const auto order = [&](int number) {
      return Order{concat("/v1/documents?", filter, "starting_after=", ids_.at(static_cast<size_t>(number)))};
    };
    return load_.run(static_cast<int>(ids_.size()), 1, order).cpu_each;
  }

  Rig& rig_;
  Load load_;
  Stock stock_;
  std::unique_ptr<store::Connection> db_;
  int requests_ = 0;
  std::vector<std::string> ids_;
};

}  // namespace

void measure_scale(Rig& rig) {
  Rig second_rig(rig.binary());
  Site large(second_rig, 1'000'000);
  Site small(rig, 100'000);
  std::cout << "  On disk, with its key, timeline and event: " << small.bytes_each() << " bytes a document\n";

  // The two take turns, so that a busy spell of the machine falls on both. Noise only adds, so the least round counts.
  const auto compare = [&](std::string_view what, Seconds (Site::*measure)()) {
    Seconds of_small = Seconds::max();
    Seconds of_large = Seconds::max();
    for (int round = 0; round < kRounds; ++round) {
      of_small = std::min(of_small, (small.*measure)());
      of_large = std::min(of_large, (large.*measure)());
    }
    std::cout << "  " << std::left << std::setw(24) << what << milliseconds(of_small) << " at 100,000, "
              << milliseconds(of_large) << " at a million: " << figure(of_large / of_small, 2) << " times\n";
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
