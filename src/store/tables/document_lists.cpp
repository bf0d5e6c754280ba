#include "store/tables/document_lists.hpp"

#include <map>

#include "base/text.hpp"
#include "store/search/document_search.hpp"
#include "store/tables/documents.hpp"

namespace sudte::store {
namespace {

using lifecycle::kStatusName;
using lifecycle::Status;

// One query for any number of serials, in their order. They are integers of ours, and travel as one parameter.
std::vector<Document> with_serials(Connection& db, const std::vector<int64_t>& serials) {
  return select_documents(db,
                          db.dialect() == Dialect::kSqlite
                              ? "JOIN (SELECT key, value FROM json_each($1)) s ON d.serial = s.value ORDER BY s.key"
                              : "WHERE d.serial = ANY (CAST(TRANSLATE($1, '[]', '{}') AS BIGINT[])) "
                                "ORDER BY array_position(CAST(TRANSLATE($1, '[]', '{}') AS BIGINT[]), d.serial)",
                          {Json(Json::Array(serials.begin(), serials.end())).dump()});
}

}  // namespace

Page<Document> list_documents(Connection& db, ScopeId scope, const DocumentFilter& filter, const PageRequest& page) {
  return {with_serials(db, matching_serials(db, scope, filter, page)), page};
}

std::vector<Document> documents_after(Connection& db, ScopeId scope, DayCursor& cursor, std::string_view last_day,
                                      int64_t limit) {
  while (!cursor.day.empty() && cursor.day <= last_day) {
    const std::vector<int64_t> serials = db.all(
        "SELECT serial FROM documents WHERE scope = $1 AND issued_on = $2 AND serial > $3 ORDER BY serial LIMIT $4",
        {scope, cursor.day, cursor.serial, limit}, &Row::integer);
    if (!serials.empty()) {
      cursor.serial = serials.back();
      return with_serials(db, serials);
    }
    cursor = {*db.one("SELECT MIN(issued_on) FROM documents WHERE scope = $1 AND issued_on > $2", {scope, cursor.day},
                      &Row::text)};
  }
  return {};
}

std::vector<DayTotal> day_totals(Connection& db, ScopeId scope, const Days& days) {
  return db.all(
      "SELECT issued_on, type, status, COUNT(*), SUM(total_cents), COUNT(CASE WHEN released = '' THEN 1 END) "
      "FROM documents WHERE scope = $1 AND issued_on >= $2 AND issued_on <= $3 GROUP BY issued_on, type, status "
      "ORDER BY issued_on, type, status",
      {scope, days.from, days.to}, [](Row& row) {
        return DayTotal{row.text(),
                        row.as<TypeCode>(),
                        named(kStatusName, row.text()),
                        row.integer(),
                        Decimal::scaled(row.integer(), 2),
                        row.integer()};
      });
}

std::map<Status, int64_t> status_counts(Connection& db, ScopeId scope) {
  std::map<Status, int64_t> counts;
  int64_t others = 0;
  db.visit("SELECT status, COUNT(*) FROM documents WHERE scope = $1 AND status <> 'accepted' GROUP BY status", {scope},
           [&](Row& row) {
             const Status status = named(kStatusName, row.text());
             others += counts[status] = row.integer();
           });
  counts[Status::kAccepted] = db.number("SELECT COUNT(*) FROM documents WHERE scope = $1", {scope}) - others;
  return counts;
}

Pending count_pending(Connection& db, ScopeId scope, const Place& place) {
  return *db.one(
      concat("SELECT COUNT(*), MIN(created_at) FROM documents WHERE scope = $1 AND status <> 'accepted' AND status IN ",
             kPendingStatuses, " AND $2 IN ('', establishment) AND $3 IN ('', point_of_sale)"),
      {scope, place.establishment, place.point_of_sale},
      [](Row& row) { return Pending{row.integer(), row.optional_instant()}; });
}

}  // namespace sudte::store
