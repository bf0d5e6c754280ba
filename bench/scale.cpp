#include <algorithm>
#include <iostream>

#include "bench/load.hpp"
#include "bench/scenarios.hpp"
#include "store/database.hpp"
#include "store/tables/jobs.hpp"

namespace sudte::bench {
namespace {

constexpr int kOriginals = 10'000;
constexpr int kRounds = 5;

std::string original_id(int number) { return "original-" + zero_padded(static_cast<uint64_t>(number), 5); }

// Signing a million documents takes long and is not what is measured, so the originals are copied, each copy with
// identifiers of its own, and with its revision, signature, timeline, key and event.
void copy_originals(store::Connection& db, int copy) {
  constexpr std::string_view kOriginal = " IN (SELECT id FROM documents WHERE serial <= $2)";
  const std::string prefix = zero_padded(static_cast<uint64_t>(copy), 3) + "-";
  const auto run = [&](const auto&... sql) { db.execute(concat(sql...), {prefix, kOriginals}); };
  store::transact(db, store::kNoScope, [&] {
    run("INSERT INTO documents SELECT NULL, $1 || id, scope, type, $1 || external_id, id_space, released, "
        "HEX(RANDOMBLOB(18)), establishment, point_of_sale, replaces, contingency_id, event_id, created_at, version, "
        "state, "
        "status, revision, needs_attention, summary, issued_on, total_cents, search_text FROM documents WHERE serial "
        "<= $2");
    run("INSERT INTO revisions SELECT $1 || document_id, revision, scope, year, $1 || series, number, summary, payload "
        "FROM revisions WHERE document_id",
        kOriginal);
    run("INSERT INTO signatures SELECT $1 || document_id, revision, version, signature FROM signatures WHERE "
        "document_id",
        kOriginal);
    run("INSERT INTO timeline SELECT $1 || document_id, position, created_at, kind, detail, reply FROM timeline "
        "WHERE document_id",
        kOriginal);
    run("INSERT INTO idempotency_keys SELECT scope, $1 || name, fingerprint, $1 || subject, owner, held_until, "
        "expires_at, "
        "status, location, encrypted, body FROM idempotency_keys WHERE rowid <= $2");
    run("INSERT INTO events SELECT NULL, $1 || id, scope, type, $1 || document_id, created_at, body FROM events "
        "WHERE serial <= $2");
  });
}

using Costs = std::vector<std::pair<std::string_view, Seconds>>;

// The least of several rounds, since noise only adds.
template <class Measure>
Seconds best_of(Measure measure) {
  Seconds best = measure(0);
  for (int round = 1; round < kRounds; ++round) best = std::min(best, measure(round));
  return best;
}

Seconds time_poll(const Rig& rig) {
  constexpr int kPolls = 10'000;
  const auto db = store::connect({rig.data()}).value();
  const Stopwatch stopwatch;
  for (int poll = 0; poll < kPolls; ++poll) store::lane_heads(*db);
  return stopwatch.elapsed() / kPolls;
}

Costs costs_at(Rig& rig, int copies) {
  Costs costs{{"The worker's poll", best_of([&](int) { return time_poll(rig); })}};
  rig.start_gateway();
  costs.emplace_back("Start-up", best_of([&](int) {
                       rig.stop_gateway();
                       return rig.start_gateway();
                     }));
  Load load(rig);
  const auto cpu_of = [&](int orders, int connections, const std::function<Order(int)>& order) {
    return best_of([&](int round) {
      return load.run(orders, connections, [&](int number) { return order(round * orders + number); }).cpu_each;
    });
  };
  // Spread over the whole table, so that no cache helps the larger one less than it must.
  const auto any_copy = [&](int number) {
    return concat(zero_padded(1 + static_cast<uint64_t>(number % copies), 3), "-",
                  original_id(number * 7919 % kOriginals));
  };
  const auto by_external_id = [&](int number) { return Order{"/v1/documents?external_id=" + any_copy(number)}; };
  std::vector<std::string> ids(200);
  for (int number = 0; std::string & id : ids)
    id = load.ask(by_external_id(number++))["data"].elements().at(0)["id"].text();
  const auto page = [&](std::string filter) {
    return [&ids, filter = std::move(filter)](int number) {
      return Order{
          concat("/v1/documents?", filter, "starting_after=", ids.at(static_cast<size_t>(number) % ids.size()))};
    };
  };
  costs.emplace_back("Lookup by external_id", cpu_of(2000, 1, by_external_id));
  costs.emplace_back("Any page of a list", cpu_of(500, 1, page("")));
  costs.emplace_back("Likewise, filtered", cpu_of(500, 1, page("type=01&status=accepted&from=2020-01-01&")));
  costs.emplace_back("Issuing", cpu_of(2000, 64, [&](int number) {
                       return sale(concat("new-", std::to_string(copies), "-", std::to_string(number)));
                     }));
  rig.stop_gateway();
  return costs;
}

}  // namespace

void measure_scale(Rig& rig) {
  Load(rig).run(kOriginals, 64, [](int number) { return sale(original_id(number)); });
  rig.stop_gateway();
  const store::Location location{rig.data()};
  std::cout << "  On disk, with its key, timeline and event: "
            << std::filesystem::file_size(location.sqlite_file()) / kOriginals << " bytes a document\n"
            << std::flush;

  int copies = 0;
  const auto grow_to = [&](int documents) {
    const auto db = store::connect(location).value();
    while (db->number("SELECT MAX(serial) FROM documents", {}) < documents) copy_originals(*db, ++copies);
  };
  grow_to(100'000);
  const Costs small = costs_at(rig, copies);
  grow_to(1'000'000);
  const Costs large = costs_at(rig, copies);
  for (size_t row = 0; row < small.size(); ++row) {
    const auto& [what, cost] = small[row];
    std::cout << "  " << std::left << std::setw(24) << what << milliseconds(cost) << " at 100,000, "
              << milliseconds(large[row].second) << " at a million: " << figure(large[row].second / cost, 2)
              << " times\n";
  }
}

}  // namespace sudte::bench
