#pragma once

#include <tuple>

#include "base/json.hpp"
#include "store/tables/health.hpp"

namespace sudte::engine {

inline constexpr std::chrono::days kRenewalNotice{30};  // Before a certificate expires.

enum class HealthStatus { kOk, kWarning, kCritical };
enum class HealthFilter { kAny, kOk, kTrouble, kPending, kRejected, kAttention, kInContingency, kCertificate };

// The greater is the worse: the status, then whether it is production's, then how many documents it concerns.
using Gravity = std::tuple<HealthStatus, bool, int64_t>;

// Both take each environment of one account.
Gravity gravity_of(const std::vector<store::Health>& environments, Instant now);
bool passes(const std::vector<store::Health>& environments, HealthFilter filter, Instant now);

Json view_of(const store::Health& health, Instant now);

}  // namespace sudte::engine
