#include "bench/stock.hpp"

#include <algorithm>

#include "bench/load.hpp"
#include "store/search/text_index.hpp"
#include "store/sql/schema.hpp"
#include "store/upkeep/condition.hpp"

namespace sudte::bench {
namespace {

std::string original_id(int number) { return "original-" + zero_padded(static_cast<uint64_t>(number), 5); }
std::string prefix_of(int copy) { return zero_padded(static_cast<uint64_t>(copy), 3) + "-"; }

constexpr std::array kTables{"documents", "revisions", "signatures", "timeline", "idempotency_keys", "events"};

// What a copy has in that column. $1 is its prefix.
std::string copied(const std::string& column, bool on_sqlite) {
  constexpr std::array<std::string_view, 6> kIdentifiers{"id",     "external_id", "document_id",
                                                         "series", "name",        "subject"};
  if (std::ranges::count(kIdentifiers, column) > 0) return "$1 || " + column;
  if (column == "search_text") return "REPLACE(search_text, 'original-', $1 || 'original-')";
  if (column == "generation_code" || column == "seal")
    return on_sqlite ? "HEX(RANDOMBLOB(18))" : "UPPER(gen_random_uuid()::text)";
  return column;
}

void copy_originals(store::Connection& db, const std::string& table, int copy) {
  const bool on_sqlite = db.dialect() == store::Dialect::kSqlite;
  std::vector<std::string> columns =
      db.all(on_sqlite ? "SELECT name FROM pragma_table_info($1)"
                       : "SELECT column_name FROM information_schema.columns WHERE table_name = $1",
             {table}, &store::Row::text);
  std::erase(columns, "serial");
  std::vector<std::string> values(columns.size());
  std::ranges::transform(columns, values.begin(), [&](const std::string& column) { return copied(column, on_sqlite); });
  db.execute(concat("INSERT INTO ", table, " (", joined(columns, ", "), ") SELECT ", joined(values, ", "),
                    " FROM original_", table),
             {prefix_of(copy)});
}

// As the gateway would, but with no pauses, so that it is not indexing while something else is measured.
Seconds index_text(store::Connection& db) {
  if (store::read_setting(db, "schema_version") != std::to_string(store::schema_version())) return {};
  const Stopwatch stopwatch;
  for (const store::ScopeId scope : store::scopes_with_documents_after(db, 0)) {
    for (auto blocks = store::next_blocks(db, scope); !blocks.empty(); blocks = store::next_blocks(db, scope)) {
      store::transact(db, store::kNoScope, [&] { store::index_blocks(db, blocks); });
    }
  }
  return stopwatch.elapsed();
}

}  // namespace

Stock::Stock(Rig& rig, int originals, MakeSale make_sale) : rig_(rig), db_(rig.open_database()), originals_(originals) {
  const int64_t empty = store::size_in_bytes(*db_);
  Load(rig).run(originals, 64, [&](int number) { return make_sale(original_id(number)); });
  rig.stop_gateway();
  bytes_each_ = (store::size_in_bytes(*db_) - empty) / originals;
  for (const char* table : kTables) {
    db_->execute(concat("CREATE TEMPORARY TABLE original_", table, " AS SELECT * FROM ", table), {});
  }
  rig.start_gateway();
}

void Stock::grow_to(int documents) {
  rig_.stop_gateway();
  const int copies_before = copies_;
  while ((copies_ + 1) * originals_ < documents) {
    ++copies_;
    store::transact(*db_, store::kNoScope, [&] {
      for (const char* table : kTables) copy_originals(*db_, table, copies_);
    });
  }
  const bool on_postgres = db_->dialect() == store::Dialect::kPostgres;
  // Autovacuum would do it in the middle of a measurement.
  if (on_postgres) db_->execute("VACUUM ANALYZE", {});
  indexing_each_ = index_text(*db_) / (std::max(1, copies_ - copies_before) * originals_);
  if (on_postgres) db_->execute("CHECKPOINT", {});
  rig_.start_gateway();
}

std::string Stock::external_id(int number) const {
  constexpr int64_t kPrime = 7919;
  return prefix_of(1 + number % copies_) + original_id(static_cast<int>(number * kPrime % originals_));
}

}  // namespace sudte::bench
