#include "store/upkeep/history.hpp"

#include "store/sql/packing.hpp"
#include "store/tables/document_json.hpp"
#include "store/tables/documents.hpp"

namespace sudte::store {
namespace {

ListedId read_listed_id(Row& row) { return {row.integer(), row.text()}; }

}  // namespace

int64_t count_documents(Connection& db, ScopeId scope, std::string_view first_day) {
  return db.number("SELECT COUNT(*) FROM documents WHERE scope = $1 AND issued_on >= $2", {scope, first_day});
}

// "|| ''" keeps the planner on the index that has the order.
std::vector<ListedId> document_ids(Connection& db, ScopeId scope, std::string_view first_day, int64_t after_serial,
                                   int64_t limit) {
  return db.all(
      "SELECT serial, id FROM documents WHERE scope = $1 AND issued_on || '' >= $2 AND serial > $3 "
      "ORDER BY serial LIMIT $4",
      {scope, first_day, after_serial, limit}, read_listed_id);
}

std::vector<ListedId> contingency_event_ids(Connection& db, ScopeId scope, int64_t after_serial, int64_t limit) {
  return db.all(
      "SELECT e.serial, e.id FROM contingency_events e JOIN contingencies c ON c.id = e.contingency_id "
      "WHERE c.scope + 0 = $1 AND e.serial > $2 ORDER BY e.serial LIMIT $3",
      {scope, after_serial, limit}, read_listed_id);
}

std::vector<Document> documents_with_jobs(Connection& db, const DocumentId& after_id, int64_t limit) {
  return select_documents(db, "JOIN jobs j ON j.subject = d.id WHERE j.subject > $1 ORDER BY j.subject LIMIT $2",
                          {after_id, limit});
}

std::vector<StoredRevision> revisions_of(Connection& db, const DocumentId& document_id) {
  std::vector<StoredRevision> revisions =
      db.all("SELECT revision, year, number, summary, payload FROM revisions WHERE document_id = $1 ORDER BY revision",
             {document_id}, [](Row& row) {
               return StoredRevision{row.small_integer(), row.small_integer(), row.integer(),
                                     decode_summary(row.text()), unpack(row.blob())};
             });
  for (StoredRevision& each : revisions) {
    each.signatures = db.all("SELECT signature FROM signatures WHERE document_id = $1 AND revision = $2",
                             {document_id, each.revision}, &Row::blob);
  }
  return revisions;
}

std::vector<Signed> invalidations_of(Connection& db, const DocumentId& document_id) {
  return db.all("SELECT payload, signature FROM invalidations WHERE document_id = $1 ORDER BY event", {document_id},
                [](Row& row) { return Signed{unpack(row.blob()), row.blob()}; });
}

std::vector<Sequence> sequences_in_use(Connection& db, ScopeId scope) {
  return db.all(
      "SELECT year, series, MAX(last_number) FROM (SELECT year, series, last_number FROM sequences WHERE scope = $1 "
      "UNION ALL SELECT DISTINCT year, series, 0 FROM revisions WHERE scope = $1 AND number IS NOT NULL) AS used "
      "GROUP BY year, series ORDER BY year, series",
      {scope}, [](Row& row) { return Sequence{row.small_integer(), row.text(), row.integer()}; });
}

std::vector<NumberRange> jumps_of(Connection& db, ScopeId scope, const Sequence& sequence) {
  return db.all(
      "SELECT first_number, last_number FROM sequence_jumps WHERE scope = $1 AND year = $2 AND series = $3 "
      "ORDER BY first_number",
      {scope, sequence.year, sequence.series}, [](Row& row) { return NumberRange{row.integer(), row.integer()}; });
}

std::vector<int64_t> numbers_drawn(Connection& db, ScopeId scope, const Sequence& sequence, int64_t after,
                                   int64_t limit) {
  return db.all(
      "SELECT number FROM revisions r WHERE scope = $1 AND year = $2 AND series = $3 AND number IS NOT NULL "
      "AND number > $4 AND EXISTS (SELECT 1 FROM documents WHERE id = r.document_id) ORDER BY number LIMIT $5",
      {scope, sequence.year, sequence.series, after, limit}, &Row::integer);
}

}  // namespace sudte::store
