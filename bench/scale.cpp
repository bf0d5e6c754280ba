#include <algorithm>
#include <iostream>

#include "bench/load.hpp"
#include "bench/scenarios.hpp"
#include "store/database.hpp"
#include "store/tables/jobs.hpp"

namespace sudte::bench {
namespace {

constexpr int kOriginals = 10'000;
constexpr int kRounds = 9;

std::string original_id(int number) { return "original-" + zero_padded(static_cast<uint64_t>(number), 5); }

// Signing a million documents takes long and is not what is measured, so the originals are copied, each copy with
// identifiers of its own, and with its revision, signature, timeline, key and event.
void copy_originals(store::Connection& db, int copy) {
  constexpr std::string_view kOfOriginals = " WHERE document_id IN (SELECT id FROM documents WHERE serial <= $2)";
  const std::string prefix = zero_padded(static_cast<uint64_t>(copy), 3) + "-";
  const auto run = [&](const auto&... sql) { db.execute(concat(sql...), {prefix, kOriginals}); };
  store::transact(db, store::kNoScope, [&] {
    run("INSERT INTO documents SELECT NULL, $1 || id, scope, type, $1 || external_id, id_space, released, "
        "HEX(RANDOMBLOB(18)), establishment, point_of_sale, replaces, contingency_id, event_id, created_at, version, "
        "state, status, revision, needs_attention, summary, issued_on, total_cents, search_text "
        "FROM documents WHERE serial <= $2");
    run("INSERT INTO revisions SELECT $1 || document_id, revision, scope, year, $1 || series, number, summary, payload",
        " FROM revisions", kOfOriginals);
    run("INSERT INTO signatures SELECT $1 || document_id, revision, version, signature FROM signatures", kOfOriginals);
    run("INSERT INTO timeline SELECT $1 || document_id, position, created_at, kind, detail, reply FROM timeline",
        kOfOriginals);
    run("INSERT INTO idempotency_keys SELECT scope, $1 || name, fingerprint, $1 || subject, owner, held_until, "
        "expires_at, status, location, encrypted, body FROM idempotency_keys WHERE rowid <= $2");
    run("INSERT INTO events SELECT NULL, $1 || id, scope, type, $1 || document_id, created_at, body FROM events "
        "WHERE serial <= $2");
  });
}

// A gateway whose store holds that many documents.
class Stocked {
 public:
  Stocked(Rig& rig, int documents) : rig_(rig), load_(rig) {
    load_.run(kOriginals, 64, [](int number) { return sale(original_id(number)); });
    rig_.stop_gateway();
    const store::Location location{rig_.data()};
    bytes_each_ = std::filesystem::file_size(location.sqlite_file()) / kOriginals;
    db_ = store::connect(location).value();
    while (db_->number("SELECT MAX(serial) FROM documents", {}) < documents) copy_originals(*db_, ++copies_);
    rig_.start_gateway();
    for (int number = 0; number < 200; ++number) {
      ids_.push_back(load_.ask(lookup_of(number))["data"].elements().at(0)["id"].text());
    }
  }

  uintmax_t bytes_each() const { return bytes_each_; }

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
  // Spread over the whole table.
  Order lookup_of(int number) const {
    return {concat("/v1/documents?external_id=", zero_padded(1 + static_cast<uint64_t>(number % copies_), 3), "-",
                   original_id(number * 7919 % kOriginals))};
  }

  Seconds page_of(std::string_view filter) {
    const auto order = [&](int number) {
      return Order{concat("/v1/documents?", filter, "starting_after=", ids_.at(static_cast<size_t>(number)))};
    };
    return load_.run(static_cast<int>(ids_.size()), 1, order).cpu_each;
  }

  Rig& rig_;
  Load load_;
  std::unique_ptr<store::Connection> db_;
  uintmax_t bytes_each_ = 0;
  int copies_ = 0;
  int requests_ = 0;
  std::vector<std::string> ids_;
};

}  // namespace

void measure_scale(Rig& rig) {
  Rig second_rig(rig.binary());
  Stocked large(second_rig, 1'000'000);
  Stocked small(rig, 100'000);
  std::cout << "  On disk, with its key, timeline and event: " << small.bytes_each() << " bytes a document\n";

  // The two take turns, so that a busy spell of the machine falls on both. Noise only adds, so the least round counts.
  const auto compare = [&](std::string_view what, Seconds (Stocked::*measure)()) {
    Seconds of_small = Seconds::max();
    Seconds of_large = Seconds::max();
    for (int round = 0; round < kRounds; ++round) {
      of_small = std::min(of_small, (small.*measure)());
      of_large = std::min(of_large, (large.*measure)());
    }
    std::cout << "  " << std::left << std::setw(24) << what << milliseconds(of_small) << " at 100,000, "
              << milliseconds(of_large) << " at a million: " << figure(of_large / of_small, 2) << " times\n";
  };
  compare("The worker's poll", &Stocked::poll);
  compare("Start-up", &Stocked::start_up);
  compare("Lookup by external_id", &Stocked::lookup);
  compare("Likewise, first reading", &Stocked::first_lookup);
  compare("Any page of a list", &Stocked::page);
  compare("Likewise, filtered", &Stocked::filtered_page);
  compare("Issuing", &Stocked::issuing);
}

}  // namespace sudte::bench
