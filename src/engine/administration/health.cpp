#include "engine/administration/health.hpp"

#include <algorithm>

#include "engine/documents/view.hpp"

namespace sudte::engine {
namespace {

constexpr auto kHealthStatusName = enum_names<HealthStatus>("ok", "warning", "critical");

bool expires_by(const store::Health& health, Instant instant) {
  return health.certificate_expires_at.value_or(Instant::max()) <= instant;
}

// Critical: it cannot get a seal, or needs a person. A document that is merely on its way to MH is no trouble.
HealthStatus status_of(const store::Health& health, Instant now) {
  if (health.is_blocked || health.attention > 0 || expires_by(health, now)) return HealthStatus::kCritical;
  const bool has_trouble =
      health.rejected > 0 || health.has_backlog || health.in_contingency || expires_by(health, now + kRenewalNotice);
  return has_trouble ? HealthStatus::kWarning : HealthStatus::kOk;
}

bool shows(const store::Health& health, HealthFilter filter, Instant now) {
  switch (filter) {
    case HealthFilter::kAny: return true;
    case HealthFilter::kOk: return status_of(health, now) == HealthStatus::kOk;
    case HealthFilter::kTrouble: return status_of(health, now) != HealthStatus::kOk;
    case HealthFilter::kPending: return health.pending > 0;
    case HealthFilter::kRejected: return health.rejected > 0;
    case HealthFilter::kAttention: return health.attention > 0;
    case HealthFilter::kInContingency: return health.in_contingency;
    case HealthFilter::kCertificate: return expires_by(health, now + kRenewalNotice);
  }
  invariant_failed("HealthFilter out of range");
}

}  // namespace

Gravity gravity_of(const std::vector<store::Health>& environments, Instant now) {
  Gravity worst;
  for (const store::Health& health : environments) {
    const HealthStatus status = status_of(health, now);
    if (status == HealthStatus::kOk) continue;
    worst = std::max(worst, Gravity(status, health.environment == store::Environment::kProduction,
                                    health.pending + health.rejected + health.attention));
  }
  return worst;
}

bool passes(const std::vector<store::Health>& environments, HealthFilter filter, Instant now) {
  const auto shows_it = [&](const store::Health& health) { return shows(health, filter, now); };
  const bool needs_all = filter == HealthFilter::kAny || filter == HealthFilter::kOk;
  return needs_all ? std::ranges::all_of(environments, shows_it) : std::ranges::any_of(environments, shows_it);
}

Json view_of(const store::Health& health, Instant now) {
  return Json::object({{"status", kHealthStatusName(status_of(health, now))},
                       {"pending", health.pending},
                       {"rejected", health.rejected},
                       {"attention", health.attention},
                       {"blocked", health.is_blocked},
                       {"in_contingency", health.in_contingency},
                       {"certificate_expires_at", view_of(health.certificate_expires_at)}});
}

}  // namespace sudte::engine
