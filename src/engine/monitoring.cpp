#include "engine/monitoring.hpp"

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

Task<> check_ready(const Services& services) { return services.store.check_writable(); }

}  // namespace sudte::engine
