#include "engine/monitoring.hpp"

#include "engine/accounts/master_key.hpp"
#include "store/tables/contingencies.hpp"
#include "store/tables/document_lists.hpp"
#include "store/upkeep/last_backup.hpp"

namespace sudte::engine {

Task<StoreMetrics> read_store_metrics(const Services& services) {
  return services.store.scan([](store::Connection& db) {
    StoreMetrics metrics{.last_backup_at = store::last_backup_at(db)};
    for (const store::Account& account : store::all_accounts(db)) {
      for (const store::Scope& scope : store::scopes_of(db, account.id)) {
        metrics.scopes.push_back({account.id, scope.environment, store::status_counts(db, scope.id),
                                  store::count_pending(db, scope.id).oldest,
                                  store::open_contingency(db, scope.id).has_value()});
      }
    }
    for (const store::LaneDepth& lane : store::lane_depths(db))
      metrics.jobs[store::kind_of_lane(lane.lane)] += lane.jobs;
    return metrics;
  });
}

Task<> check_ready(const Services& services) {
  co_await services.store.check_writable();
  // Only a node that slept through a rotation can have the wrong key, and a SQLite folder's lock allows none.
  if (!services.store.is_shared()) co_return;
  const bool has_key =
      co_await services.store.lookup([&](store::Connection& db) { return unlock(db, services.vault).has_value(); });
  if (!has_key) throw store::Unavailable("the master key was changed: restart this node with the new one");
}

Task<PlaceStatus> status_of_place(const Services& services, const KeyClaim& claim) {
  return services.store.scan([&](store::Connection& db) {
    const store::ScopeId scope = claim.tenant->scope;
    const store::Place& place = claim.limits.place;
    return PlaceStatus{store::count_pending(db, scope, place),
                       place.is_whole_account() ? !store::open_contingencies(db, scope).empty()
                                                : store::open_contingency(db, scope, place.establishment).has_value()};
  });
}

}  // namespace sudte::engine
