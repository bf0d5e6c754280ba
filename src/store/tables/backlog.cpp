#include "store/tables/backlog.hpp"

#include "base/text.hpp"
#include "store/tables/document_json.hpp"
#include "store/tables/documents.hpp"

namespace sudte::store {
namespace {

// A contingency document that no sealed event lists is always back at this status, once its attempt is over.
constexpr std::string_view kWaiting = "d.contingency_id = $1 AND d.status = 'contingency' ";

std::string pending_in_period() { return concat("d.contingency_id = $1 AND d.status IN ", kPendingStatuses, " "); }

void wake_where(Connection& db, std::string_view condition, Params params) {
  db.execute(concat("UPDATE jobs SET due_at = $2, waits_since = $2 WHERE due_at IS NULL AND subject IN (SELECT d.id "
                    "FROM documents d WHERE ",
                    condition, ")"),
             params);
}

}  // namespace

std::vector<BacklogGroup> backlog_groups(Connection& db, const ContingencyId& contingency_id) {
  return db.all(concat("SELECT d.establishment, d.event_id, COUNT(*) FROM documents d WHERE ", pending_in_period(),
                       "AND (d.status = 'contingency' OR d.event_id <> '') GROUP BY d.establishment, d.event_id "
                       "ORDER BY d.establishment, d.event_id"),
                {contingency_id},
                [](Row& row) { return BacklogGroup{row.text(), row.as<GenerationCode>(), row.integer()}; });
}

std::vector<Unlisted> unlisted_documents(Connection& db, const ContingencyId& contingency_id,
                                         std::string_view establishment, int64_t after_serial, int64_t limit) {
  return db.all(
      concat("SELECT serial, id, type, generation_code, point_of_sale, created_at, summary FROM documents d WHERE ",
             kWaiting, "AND d.event_id = '' AND d.establishment = $2 AND d.serial > $3 ORDER BY d.serial LIMIT $4"),
      {contingency_id, establishment, after_serial, limit}, [](Row& row) {
        return Unlisted{row.integer(),
                        row.as<DocumentId>(),
                        row.as<TypeCode>(),
                        row.as<GenerationCode>(),
                        row.text(),
                        row.instant(),
                        decode_summary(row.text()).issued_at};
      });
}

std::optional<Document> least_tried_undeferred(Connection& db, const ContingencyId& contingency_id) {
  return select_document(
      db,
      "WHERE d.contingency_id = $1 AND d.status IN ('signed', 'sending', 'error') AND d.event_id = '' "
      "ORDER BY d.version, d.serial LIMIT 1",
      {contingency_id});
}

std::optional<Document> best_trial_document(Connection& db, const ContingencyEvent& event) {
  return select_document(db,
                         concat("WHERE ", pending_in_period(),
                                "AND d.event_id = $2 ORDER BY EXISTS (SELECT 1 FROM links WHERE document_id = d.id), "
                                "d.version, d.serial LIMIT 1"),
                         {event.contingency_id, event.id});
}

void unlist_documents(Connection& db, const ContingencyEvent& event) {
  db.execute(concat("UPDATE documents AS d SET event_id = '' WHERE ", pending_in_period(), "AND d.event_id = $2"),
             {event.contingency_id, event.id});
}

void unlist_document(Connection& db, const DocumentId& document_id) {
  db.execute("UPDATE documents SET event_id = '' WHERE id = $1", {document_id});
}

void wake_backlog(Connection& db, const ContingencyId& contingency_id, Instant now) {
  wake_where(db, pending_in_period(), {contingency_id, now});
}

void wake_undeferred(Connection& db, const ContingencyId& contingency_id, Instant now) {
  wake_where(db, "d.contingency_id = $1 AND d.status IN ('signed', 'error')", {contingency_id, now});
}

void wake_listed(Connection& db, const ContingencyEvent& event, Instant now) {
  wake_where(db, concat(kWaiting, "AND d.event_id = $3"), {event.contingency_id, now, event.id});
}

int64_t documents_issued_in(Connection& db, const ContingencyId& contingency_id) {
  return db.number("SELECT COUNT(*) FROM documents WHERE contingency_id = $1", {contingency_id});
}

}  // namespace sudte::store
