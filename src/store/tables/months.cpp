#include "store/tables/months.hpp"

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/scope_facts.hpp"

namespace sudte::store {

MonthRecord month_record(Connection& db, ScopeId scope, std::string_view month) {
  const auto read = [&](Row& row) {
    MonthRecord record{std::string(month), parse_stored(row.text()), row.optional_instant(), row.integer()};
    if (!row.skip_null()) record.filing = {row.text(), row.integer(), row.text(), parse_stored(unpack(row.blob()))};
    return record;
  };
  return db
      .one(
          "SELECT inputs, closed_at, closings, filing, parts, digest, statement FROM months "
          "WHERE scope = $1 AND month = $2",
          {scope, month}, read)
      .value_or(MonthRecord{std::string(month), Json::object()});
}

void save_month(Connection& db, ScopeId scope, const MonthRecord& record) {
  const std::string& month = record.month;
  db.execute("DELETE FROM months WHERE scope = $1 AND month = $2", {scope, month});
  db.execute("INSERT INTO months (scope, month, inputs, closed_at, closings) VALUES ($1, $2, $3, $4, $5)",
             {scope, month, record.inputs.dump(), record.closed_at, record.closings});
  if (const auto& filing = record.filing) {
    db.execute("UPDATE months SET filing = $3, parts = $4, digest = $5, statement = $6 WHERE scope = $1 AND month = $2",
               {scope, month, filing->id, filing->parts, filing->digest, Blob{pack(filing->statement.dump())}});
  }
  db.execute("DELETE FROM filed_rows WHERE scope = $1 AND month = $2 AND filing <> $3",
             {scope, month, record.filing ? record.filing->id : ""});
  forget_facts(db, scope);
}

std::vector<std::string> recorded_months(Connection& db, ScopeId scope) {
  return db.all("SELECT month FROM months WHERE scope = $1 ORDER BY month", {scope}, &Row::text);
}

std::vector<std::string> unfiled_months(Connection& db, ScopeId scope) {
  return db.all("SELECT month FROM months WHERE scope = $1 AND closed_at IS NOT NULL AND filing IS NULL ORDER BY month",
                {scope}, &Row::text);
}

std::vector<std::string> closed_months(Connection& db, ScopeId scope, std::string_view first, std::string_view last) {
  return db.all(
      "SELECT month FROM months WHERE scope = $1 AND month >= $2 AND month <= $3 AND closed_at IS NOT NULL "
      "ORDER BY month",
      {scope, first, last}, &Row::text);
}

void insert_filed_part(Connection& db, ScopeId scope, std::string_view month, std::string_view filing_id, int64_t part,
                       std::string_view rows) {
  db.execute("INSERT INTO filed_rows (scope, month, filing, part, content) VALUES ($1, $2, $3, $4, $5)",
             {scope, month, filing_id, part, Blob{pack(rows)}});
}

std::string filed_part(Connection& db, ScopeId scope, std::string_view month, std::string_view filing_id,
                       int64_t part) {
  const auto packed =
      db.one("SELECT content FROM filed_rows WHERE scope = $1 AND month = $2 AND filing = $3 AND part = $4",
             {scope, month, filing_id, part}, &Row::blob);
  if (!packed) throw Unavailable("a part of a closed month is missing");
  return unpack(*packed);
}

std::string next_digest(std::string_view digest, std::string_view content) {
  return hex(sha256(concat(digest, content)));
}

bool is_month_closed(Connection& db, ScopeId scope, std::string_view month) {
  if (month > facts_of(db, scope).last_closed_month) return false;
  return db.number("SELECT COUNT(closed_at) FROM months WHERE scope = $1 AND month = $2", {scope, month}) > 0;
}

std::string first_open_month(Connection& db, ScopeId scope, std::string_view from) {
  std::string month(from);
  while (is_month_closed(db, scope, month)) {
    month = month_text(parse_date(concat(month, "-01")).value() + std::chrono::months(1));
  }
  return month;
}

}  // namespace sudte::store
