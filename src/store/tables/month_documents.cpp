#include "store/tables/month_documents.hpp"

namespace sudte::store {

std::string invalidation_date(Connection& db, const Document& document) {
  if (!document.state.invalidation) return {};
  return db
      .one("SELECT dated_on FROM invalidations WHERE document_id = $1 AND event = $2",
           {document.id, document.state.invalidation->event}, &Row::text)
      .value_or("");
}

// The subqueries keep a planner from walking the documents.
std::vector<DocumentId> invalidated_from_before(Connection& db, ScopeId scope, const Days& days) {
  return db.all(
      "SELECT DISTINCT document_id FROM invalidations i WHERE scope = $1 AND dated_on >= $2 AND dated_on <= $3 "
      "AND (SELECT issued_on FROM documents WHERE id = i.document_id AND status = 'invalidated') < $2 "
      "ORDER BY document_id",
      {scope, days.from, days.to}, &Row::as<DocumentId>);
}

// The range of serials spares the type's earlier documents.
std::vector<DocumentId> issued_of_type(Connection& db, ScopeId scope, const TypeCode& type, const Days& days) {
  const int64_t first =
      db.number("SELECT MIN(serial + 0) FROM documents WHERE scope = $1 AND issued_on >= $2 AND issued_on <= $3",
                {scope, days.from, days.to});
  if (first == 0) return {};
  return db.all(
      "SELECT id FROM documents WHERE scope = $1 AND type = $2 AND serial >= $3 AND issued_on || '' BETWEEN $4 AND $5 "
      "ORDER BY serial",
      {scope, type, first, days.from, days.to}, &Row::as<DocumentId>);
}

std::vector<ReceivedId> received_of_type(Connection& db, ScopeId scope, const TypeCode& type, const Days& days) {
  return db.all(
      "SELECT id FROM received WHERE scope = $1 AND issued_on >= $2 AND issued_on <= $3 AND type = $4 AND seal <> '' "
      "AND invalidated_on = '' ORDER BY issued_on, serial",
      {scope, days.from, days.to, type}, &Row::as<ReceivedId>);
}

bool has_documents(Connection& db, ScopeId scope, const Days& days) {
  return db.number("SELECT 1 FROM documents WHERE scope = $1 AND issued_on >= $2 AND issued_on <= $3 LIMIT 1",
                   {scope, days.from, days.to}) == 1;
}

int64_t count_received(Connection& db, ScopeId scope, std::string_view period) {
  return db.number("SELECT COUNT(*) FROM received WHERE scope = $1 AND period = $2", {scope, period});
}

std::vector<DocumentId> invalidated_since(Connection& db, ScopeId scope, const Days& days, Instant since,
                                          int64_t limit) {
  return db.all(
      "SELECT DISTINCT document_id FROM invalidations i WHERE scope = $1 AND dated_on >= $2 AND dated_on <= $3 "
      "AND (SELECT status FROM documents WHERE id = i.document_id) = 'invalidated' "
      "AND (SELECT MAX(created_at) FROM timeline WHERE document_id = i.document_id AND kind = 'reply') > $4 "
      "ORDER BY document_id LIMIT $5",
      {scope, days.from, days.to, since, limit}, &Row::as<DocumentId>);
}

std::vector<ReceivedId> received_since(Connection& db, ScopeId scope, std::string_view period, Instant since,
                                       int64_t limit) {
  return db.all(
      "SELECT id FROM received WHERE scope = $1 AND period = $2 AND (created_at > $3 OR invalidated_on >= $4) "
      "ORDER BY issued_on, serial LIMIT $5",
      {scope, period, since, local_date_text(since), limit}, &Row::as<ReceivedId>);
}

}  // namespace sudte::store
