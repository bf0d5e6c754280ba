#include "bench/stock.hpp"

#include "bench/load.hpp"
#include "store/database.hpp"

namespace sudte::bench {
namespace {

std::string original_id(int number) { return "original-" + zero_padded(static_cast<uint64_t>(number), 5); }
std::string prefix_of(int copy) { return zero_padded(static_cast<uint64_t>(copy), 3) + "-"; }

void copy_originals(store::Connection& db, int originals, int copy) {
  constexpr std::string_view kOfOriginals = " WHERE document_id IN (SELECT id FROM documents WHERE serial <= $2)";
  const std::string prefix = prefix_of(copy);
  const auto run = [&](const auto&... sql) { db.execute(concat(sql...), {prefix, originals}); };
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

}  // namespace

Stock::Stock(Rig& rig, int originals) : rig_(rig), originals_(originals) {
  Load(rig).run(originals, 64, [](int number) { return sale(original_id(number)); });
  rig.stop_gateway();
  bytes_each_ =
      std::filesystem::file_size(store::Location{rig.data()}.sqlite_file()) / static_cast<uintmax_t>(originals);
  rig.start_gateway();
}

void Stock::grow_to(int documents) {
  rig_.stop_gateway();
  {
    const auto db = store::connect({rig_.data()}).value();
    while ((copies_ + 1) * originals_ < documents) copy_originals(*db, originals_, ++copies_);
  }
  rig_.start_gateway();
}

std::string Stock::external_id(int number) const {
  constexpr int64_t kPrime = 7919;
  return prefix_of(1 + number % copies_) + original_id(static_cast<int>(number * kPrime % originals_));
}

}  // namespace sudte::bench
