#include "store/tables/backlog.hpp"

#include "base/text.hpp"
#include "store/tables/documents.hpp"

namespace sudte::store {
namespace {

// A contingency document that no sealed event lists is always back at this status, once its attempt is over.
constexpr std::string_view kWaiting = "d.contingency_id = $1 AND d.status = 'contingency' ";

std::string pending_in_period() { return concat("d.contingency_id = $1 AND d.status IN ", kPendingStatuses, " "); }

void wake_where(Connection& db, std::string_view condition, Params params) {
  db.execute(
      concat("UPDATE jobs SET due_at = $2 WHERE due_at IS NULL AND subject IN (SELECT d.id FROM documents d WHERE ",
             condition, ")"),
      params);
}

}  // namespace

std::vector<BacklogGroup> backlog_groups(Connection& db, std::string_view contingency_id) {
  return db.all(concat("SELECT d.establishment, d.event_id, COUNT(*) FROM documents d WHERE ", pending_in_period(),
                       "AND (d.status = 'contingency' OR d.event_id <> '') GROUP BY d.establishment, d.event_id "
                       "ORDER BY d.establishment, d.event_id"),
                {contingency_id}, [](Row& row) { return BacklogGroup{row.text(), row.text(), row.integer()}; });
}

std::vector<Document> unlisted_documents(Connection& db, std::string_view contingency_id,
                                         std::string_view establishment, int64_t limit) {
  return select_documents(
      db, concat("WHERE ", kWaiting, "AND d.event_id = '' AND d.establishment = $2 ORDER BY d.serial LIMIT $3"),
      {contingency_id, establishment, limit});
}

std::optional<Document> likeliest_witness(Connection& db, const ContingencyEvent& event) {
  std::vector<Document> found = select_documents(db,
                                                 concat("WHERE ", pending_in_period(),
                                                        "AND d.event_id = $2 ORDER BY EXISTS (SELECT 1 FROM links "
                                                        "WHERE document_id = d.id), d.version, d.serial LIMIT 1"),
                                                 {event.contingency_id, event.id});
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

void unlist_documents(Connection& db, const ContingencyEvent& event) {
  db.execute(concat("UPDATE documents AS d SET event_id = '' WHERE ", pending_in_period(), "AND d.event_id = $2"),
             {event.contingency_id, event.id});
}

void unlist_document(Connection& db, std::string_view document_id) {
  db.execute("UPDATE documents SET event_id = '' WHERE id = $1", {document_id});
}

void wake_backlog(Connection& db, std::string_view contingency_id, Instant now) {
  wake_where(db, pending_in_period(), {contingency_id, now});
}

void wake_undeferred(Connection& db, std::string_view contingency_id, Instant now) {
  wake_where(db, "d.contingency_id = $1 AND d.status IN ('signed', 'error')", {contingency_id, now});
}

void wake_listed(Connection& db, const ContingencyEvent& event, Instant now) {
  wake_where(db, concat(kWaiting, "AND d.event_id = $3"), {event.contingency_id, now, event.id});
}

int64_t documents_issued_in(Connection& db, std::string_view contingency_id) {
  return db.number("SELECT COUNT(*) FROM documents WHERE contingency_id = $1", {contingency_id});
}

}  // namespace sudte::store
