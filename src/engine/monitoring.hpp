#pragma once

#include <map>

#include "engine/services.hpp"
#include "engine/transaction.hpp"
#include "lifecycle/state.hpp"
#include "store/tables/accounts.hpp"
#include "store/tables/document_lists.hpp"
#include "store/tables/jobs.hpp"

// What an operator's monitoring asks. It comes from the store, so it is the same on every node.
namespace sudte::engine {

struct ScopeMetrics {
  AccountId account_id;
  store::Environment environment{};
  std::map<lifecycle::Status, int64_t> documents;
  std::optional<Instant> oldest_pending;
  bool is_in_contingency = false;
};

struct StoreMetrics {
  std::vector<ScopeMetrics> scopes;
  std::map<store::JobKind, int64_t> jobs;
  std::optional<Instant> last_backup_at;
};

Task<StoreMetrics> read_store_metrics(const Services& services);

// Throws store::Unavailable unless a sale could be committed now.
Task<> check_ready(const Services& services);

// How things stand at a key's own place.
struct PlaceStatus {
  store::Pending pending;
  bool in_contingency = false;
};
Task<PlaceStatus> status_of_place(const Services& services, const KeyClaim& claim);

}  // namespace sudte::engine
