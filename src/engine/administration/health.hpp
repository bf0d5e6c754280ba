#pragma once

#include "engine/administration/target.hpp"
#include "store/tables/health.hpp"

namespace sudte::engine {

inline constexpr std::chrono::days kRenewalNotice{30};  // Before a certificate expires.

enum class HealthStatus { kOk, kWarning, kCritical };
enum class HealthFilter { kAny, kOk, kTrouble, kPending, kRejected, kAttention, kInContingency, kCertificate };

struct AccountFilter {
  std::vector<std::string> words;
  HealthFilter health = HealthFilter::kAny;
  std::optional<bool> is_suspended;
  bool worst_first = false;
  std::string starting_after;
  size_t limit = 0;
};

// The account with its health, for the scopes that are given. It holds no secret.
Json account_view(store::Connection& db, const Administered& administered, Instant now);
Task<Refusable<Json>> load_account_view(Engine& engine, const Target& target);
Task<Refusable<store::Page<Json>>> list_accounts(Engine& engine, const AccountFilter& filter);

}  // namespace sudte::engine
