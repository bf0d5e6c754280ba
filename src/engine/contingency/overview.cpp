#include "engine/contingency/overview.hpp"

#include "engine/contingency/backlog.hpp"

namespace sudte::engine {
namespace {

PeriodOverview overview_of(store::Connection& db, const store::Contingency& contingency) {
  return {contingency, records_of(db, contingency.id), store::documents_issued_in(db, contingency.id)};
}

}  // namespace

Task<Refusable<PeriodOverview>> load_period(Engine& engine, const Tenant& tenant, const ContingencyId& id) {
  return engine.store.scan([&](store::Connection& db) -> Refusable<PeriodOverview> {
    const auto contingency = store::find_contingency(db, tenant.scope, id);
    if (!contingency) return not_found("esa contingencia");
    return overview_of(db, *contingency);
  });
}

Task<store::Page<PeriodOverview>> list_periods(Engine& engine, const Tenant& tenant, const store::PageRequest& page) {
  return engine.store.scan([&](store::Connection& db) {
    return store::list_contingencies(db, tenant.scope, page).map([&](const store::Contingency& period) {
      return overview_of(db, period);
    });
  });
}

Task<Refusable<SignedFile>> load_contingency_event(Engine& engine, const Tenant& tenant, const ContingencyId& period_id,
                                                   const GenerationCode& code) {
  return engine.store.lookup([&](store::Connection& db) -> Refusable<SignedFile> {
    const auto event = store::find_contingency_event(db, code);
    if (!event || event->contingency_id != period_id || !store::find_contingency(db, tenant.scope, period_id)) {
      return not_found("ese evento de contingencia");
    }
    return SignedFile{event->id, store::signed_contingency_event(db, event->id), event->seal};
  });
}

}  // namespace sudte::engine
