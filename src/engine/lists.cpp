#include "engine/lists.hpp"

#include "store/sql/packing.hpp"

namespace sudte::engine {

Task<std::optional<int64_t>> serial_of(Engine& engine, const Tenant& tenant, store::Listed table, std::string_view id) {
  return engine.store.lookup(
      [&tenant, table, id](store::Connection& db) { return store::serial_of(db, table, tenant.scope, id); });
}

Task<store::Page<store::Document>> list_documents(Engine& engine, const Tenant& tenant,
                                                  const store::DocumentFilter& filter, const store::PageRequest& page) {
  return engine.store.scan(
      [&](store::Connection& db) { return store::list_documents(db, tenant.scope, filter, page); });
}

Task<store::Pending> count_pending(Engine& engine, const Tenant& tenant) {
  return engine.store.scan([&](store::Connection& db) { return store::count_pending(db, tenant.scope); });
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

Task<Refusable<store::Event>> load_event(Engine& engine, const Tenant& tenant, const EventId& id) {
  return engine.store.lookup([&](store::Connection& db) -> Refusable<store::Event> {
    auto event = store::find_event(db, tenant.scope, id);
    if (!event) return not_found("ese evento");
    return std::move(*event);
  });
}

}  // namespace sudte::engine
