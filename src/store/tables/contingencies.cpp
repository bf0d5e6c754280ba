#include "store/tables/contingencies.hpp"

#include "base/text.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/document_json.hpp"
#include "store/tables/scope_facts.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kSelectContingencies =
    "SELECT id, scope, cause, reason, declared, started_at, ended_at, establishment, witness, attention "
    "FROM contingencies ";
constexpr std::string_view kSelectContingencyEvents =
    "SELECT id, contingency_id, establishment, documents, created_at, status, witness, seal, mh, batch, revision, "
    "first_rejected_at FROM contingency_events ";

Contingency read_contingency(Row& row) {
  return {row.as<ContingencyId>(),
          row.scope(),
          {row.small_integer(), row.text(), row.flag(), row.instant(), row.optional_instant(), row.text(),
           row.as<DocumentId>()},
          named(lifecycle::kAttentionName, row.text())};
}

ContingencyEvent read_contingency_event(Row& row) {
  return {row.as<GenerationCode>(),
          row.as<ContingencyId>(),
          row.text(),
          row.integer(),
          row.instant(),
          named(lifecycle::kEventStatusName, row.text()),
          row.as<DocumentId>(),
          row.text(),
          decode_message(parse_stored(row.text())),
          row.text(),
          row.small_integer(),
          row.optional_instant()};
}

}  // namespace

void save_contingency(Connection& db, const Contingency& contingency) {
  const lifecycle::Period& period = contingency.period;
  db.execute(
      "INSERT INTO contingencies (id, scope, cause, reason, declared, started_at, ended_at, attention, establishment, "
      "witness) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) "
      "ON CONFLICT (id) DO UPDATE SET ended_at = $7, attention = $8, witness = $10",
      {contingency.id, contingency.scope, period.cause, period.reason, period.declared, period.started_at,
       period.ended_at, lifecycle::kAttentionName(contingency.attention), period.establishment, period.trial_document});
  forget_facts(db, contingency.scope);
}

std::optional<Contingency> find_contingency(Connection& db, ScopeId scope, const ContingencyId& id) {
  return db.one(concat(kSelectContingencies, "WHERE id = $1 AND scope = $2"), {id, scope}, read_contingency);
}

std::optional<Contingency> open_contingency(Connection& db, ScopeId scope, std::string_view establishment) {
  std::optional<Contingency> of_all;
  for (Contingency& open : open_contingencies(db, scope)) {
    if (open.period.establishment == establishment) return std::move(open);
    if (open.period.establishment.empty()) of_all = std::move(open);
  }
  return of_all;
}

std::vector<Contingency> open_contingencies(Connection& db, ScopeId scope) {
  if (!facts_of(db, scope).has_open_contingency) return {};
  return db.all(concat(kSelectContingencies, "WHERE scope = $1 AND ended_at IS NULL"), {scope}, read_contingency);
}

Page<Contingency> list_contingencies(Connection& db, ScopeId scope, const PageRequest& page) {
  return {db.all(concat(kSelectContingencies, "WHERE scope = $1 AND serial < $2 ORDER BY serial DESC LIMIT $3"),
                 {scope, page.before, page.rows()}, read_contingency),
          page};
}

void save_signed_event(Connection& db, const ContingencyEvent& event, const Signed& content,
                       const std::vector<DocumentId>& document_ids) {
  db.execute(
      "INSERT INTO rejected_contingency_events (id, revision, created_at, mh, payload, signature) "
      "SELECT id, revision, created_at, mh, payload, signature FROM contingency_events WHERE id = $1",
      {event.id});
  db.execute(
      "INSERT INTO contingency_events (id, contingency_id, establishment, documents, created_at, status, payload, "
      "signature, batch, revision, witness, seal, mh) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, '', '', '{}') "
      "ON CONFLICT (id) DO UPDATE SET documents = $4, created_at = $5, status = $6, payload = $7, signature = $8, "
      "revision = $10, witness = ''",
      {event.id, event.contingency_id, event.establishment, event.documents, event.created_at,
       lifecycle::kEventStatusName(event.status), Blob{pack(content.payload)}, Blob{content.signature}, event.batch,
       event.revision});
  for (const DocumentId& id : document_ids)
    db.execute("UPDATE documents SET event_id = $2 WHERE id = $1", {id, event.id});
}

void update_contingency_event(Connection& db, const ContingencyEvent& event) {
  db.execute(
      "UPDATE contingency_events SET status = $2, witness = $3, seal = $4, mh = $5, first_rejected_at = $6 "
      "WHERE id = $1",
      {event.id, lifecycle::kEventStatusName(event.status), event.trial_document, event.seal, encode(event.mh).dump(),
       event.first_rejected_at});
}

std::vector<ContingencyEvent> events_of(Connection& db, const ContingencyId& contingency_id) {
  return db.all(concat(kSelectContingencyEvents, "WHERE contingency_id = $1 ORDER BY serial"), {contingency_id},
                read_contingency_event);
}

std::optional<ContingencyEvent> find_contingency_event(Connection& db, const GenerationCode& id) {
  return db.one(concat(kSelectContingencyEvents, "WHERE id = $1"), {id}, read_contingency_event);
}

std::optional<ContingencyEvent> event_listing(Connection& db, const DocumentId& document_id) {
  return db.one(concat(kSelectContingencyEvents, "WHERE id = (SELECT event_id FROM documents WHERE id = $1)"),
                {document_id}, read_contingency_event);
}

Signed signed_contingency_event(Connection& db, const GenerationCode& id) {
  return db
      .one("SELECT payload, signature FROM contingency_events WHERE id = $1", {id},
           [](Row& row) { return Signed{unpack(row.blob()), row.blob()}; })
      .value_or(Signed{});
}

}  // namespace sudte::store
