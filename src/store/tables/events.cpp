#include "store/tables/events.hpp"

#include "base/text.hpp"
#include "store/sql/packing.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kSelectEvents = "SELECT id, type, document_id, created_at, body FROM events ";

Event read_event(Row& row) {
  return {row.as<EventId>(), row.text(), row.as<DocumentId>(), row.instant(), unpack(row.blob())};
}

}  // namespace

void insert_event(Connection& db, ScopeId scope, const Event& event) {
  db.execute("INSERT INTO events (id, scope, type, document_id, created_at, body) VALUES ($1, $2, $3, $4, $5, $6)",
             {event.id, scope, event.type, event.document_id, event.created_at, Blob{pack(event.body)}});
}

std::optional<Event> find_event(Connection& db, ScopeId scope, const EventId& id) {
  return db.one(concat(kSelectEvents, "WHERE id = $1 AND scope + 0 = $2"), {id, scope}, read_event);
}

Page<Event> list_events(Connection& db, ScopeId scope, const EventFilter& filter, const PageRequest& page) {
  return {db.all(concat(kSelectEvents,
                        "WHERE scope = $1 AND serial < $2 AND serial > $3 AND $4 IN ('', type) "
                        "AND ($6 = '' OR (SELECT 1 FROM documents WHERE id = events.document_id AND establishment = $6 "
                        "AND $7 IN ('', point_of_sale)) = 1) ORDER BY serial DESC LIMIT $5"),
                 {scope, page.before, filter.after, filter.type, page.rows(), filter.place.establishment,
                  filter.place.point_of_sale},
                 read_event),
          page};
}

std::optional<Instant> latest_verdict_at(Connection& db, ScopeId scope) {
  return *db.one(
      "SELECT MAX(created_at) FROM "
      "(SELECT type, created_at FROM events WHERE scope = $1 ORDER BY serial DESC LIMIT 20) AS latest "
      "WHERE type IN ('document.accepted', 'document.rejected', 'document.invalidated')",
      {scope}, &Row::optional_instant);
}

}  // namespace sudte::store
