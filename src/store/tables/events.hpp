#pragma once

#include <optional>
#include <string>

#include "store/sql/connection.hpp"
#include "store/sql/page.hpp"
#include "store/tables/place.hpp"

// What has happened to documents, as webhooks and GET /v1/events tell it.
namespace sudte::store {

struct Event {
  EventId id;
  std::string type;
  DocumentId document_id;
  Instant created_at;
  std::string body;
};

void insert_event(Connection& db, ScopeId scope, const Event& event);
std::optional<Event> find_event(Connection& db, ScopeId scope, const EventId& id);

struct EventFilter {
  std::string type;   // Empty for all.
  int64_t after = 0;  // A serial.
  Place place;
};

Page<Event> list_events(Connection& db, ScopeId scope, const EventFilter& filter, const PageRequest& page);

// When any node last heard a verdict from MH, if one is among the scope's latest events.
std::optional<Instant> latest_verdict_at(Connection& db, ScopeId scope);

}  // namespace sudte::store
