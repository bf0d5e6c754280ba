#include "engine/lists.hpp"

#include "store/sql/packing.hpp"

namespace sudte::engine {
namespace {

std::optional<store::Event> find_own_event(store::Connection& db, const KeyClaim& claim, const EventId& id) {
  auto event = store::find_event(db, claim.tenant->scope, id);
  if (event && !claim.limits.find(db, claim.tenant->scope, event->document_id)) event.reset();
  return event;
}

}  // namespace

Task<std::optional<int64_t>> serial_of(Engine& engine, const KeyClaim& claim, store::Listed table,
                                       std::string_view id) {
  return engine.store.lookup([&claim, table, id](store::Connection& db) -> std::optional<int64_t> {
    const store::ScopeId scope = claim.tenant->scope;
    const std::string name(id);
    if (!claim.limits.place.is_whole_account()) {
      if (table == store::Listed::kDocuments && !claim.limits.find(db, scope, DocumentId(name))) return std::nullopt;
      if (table == store::Listed::kEvents && !find_own_event(db, claim, EventId(name))) return std::nullopt;
    }
    return store::serial_of(db, table, scope, id);
  });
}

Task<bool> may_see_document(Engine& engine, const KeyClaim& claim, const DocumentId& id) {
  return engine.store.lookup(
      [&](store::Connection& db) { return claim.limits.find(db, claim.tenant->scope, id).has_value(); });
}

Task<store::Page<store::Document>> list_documents(Engine& engine, const Tenant& tenant,
                                                  const store::DocumentFilter& filter, const store::PageRequest& page) {
  return engine.store.scan(
      [&](store::Connection& db) { return store::list_documents(db, tenant.scope, filter, page); });
}

Task<store::Page<store::TimelineEntry>> timeline_of(Engine& engine, const store::Document& document,
                                                    const store::PageRequest& page) {
  return engine.store.scan([&](store::Connection& db) { return store::timeline_of(db, document.id, page); });
}

Task<store::Page<Json>> list_events(Engine& engine, const Tenant& tenant, const store::EventFilter& filter,
                                    const store::PageRequest& page) {
  return engine.store.scan([&](store::Connection& db) {
    return store::list_events(db, tenant.scope, filter, page).map([](const store::Event& event) {
      return store::parse_stored(event.body);
    });
  });
}

Task<Refusable<store::Event>> load_event(Engine& engine, const KeyClaim& claim, const EventId& id) {
  return engine.store.lookup([&](store::Connection& db) -> Refusable<store::Event> {
    auto event = find_own_event(db, claim, id);
    if (!event) return not_found("ese evento");
    return std::move(*event);
  });
}

}  // namespace sudte::engine
