#include "store/tables/day_documents.hpp"

#include "base/text.hpp"
#include "store/sql/packing.hpp"

namespace sudte::store {
namespace {

// "|| ''" keeps a planner from walking the till's index, which has every day.
constexpr std::string_view kOfTillDay =
    "d.scope = $1 AND d.issued_on = $2 AND $3 IN ('', d.establishment || '') AND $4 IN ('', d.point_of_sale || '')";
constexpr std::string_view kIsPlain = "(d.status = 'accepted' AND d.released = '' AND d.invalidation = '')";

}  // namespace

// In pages, since PostgreSQL's client holds a whole answer.
void visit_plain_documents(Connection& db, ScopeId scope, const TillDay& day,
                           const std::function<void(PlainDocument)>& visitor) {
  const std::string sql = concat(
      "SELECT d.serial, d.id, d.type, d.total_cents, "
      "(SELECT payload FROM revisions WHERE document_id = d.id AND revision = d.revision) FROM documents d WHERE ",
      kOfTillDay, " AND d.serial > $5 AND ", kIsPlain, " ORDER BY d.issued_on, d.serial LIMIT 200");
  for (int64_t after = -1, last = 0; last != after;) {
    after = last;
    db.visit(sql, {scope, day.date, day.establishment, day.point_of_sale, after}, [&](Row& row) {
      last = row.integer();
      visitor({row.as<DocumentId>(), row.as<TypeCode>(), Decimal::scaled(row.integer(), 2), unpack(row.blob())});
    });
  }
}

std::vector<DocumentId> other_documents(Connection& db, ScopeId scope, const TillDay& day) {
  return db.all(
      concat("SELECT d.id FROM documents d WHERE ", kOfTillDay, " AND NOT ", kIsPlain, " ORDER BY d.serial + 0"),
      {scope, day.date, day.establishment, day.point_of_sale}, &Row::as<DocumentId>);
}

std::vector<DocumentId> perhaps_undone_on(Connection& db, ScopeId scope, std::string_view date) {
  return db.all(
      "SELECT id FROM documents WHERE scope = $1 AND invalidation_asked_on = $2 AND issued_on || '' < $2 UNION "
      "SELECT replaces FROM documents WHERE scope = $1 AND issued_on = $2 AND replaces || '' <> ''",
      {scope, date}, &Row::as<DocumentId>);
}

}  // namespace sudte::store
