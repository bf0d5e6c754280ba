#include "lifecycle/contingency.hpp"

namespace sudte::lifecycle {

EventStatus event_status_after(const Reply& reply) {
  if (reply.outcome == Outcome::kSealed) return EventStatus::kAccepted;
  if (!reply.may_have_arrived) return EventStatus::kLost;
  return reply.leaves_doubt() ? EventStatus::kDoubtful : EventStatus::kRejected;
}

Attention deadline_attention(const Period& period, const Backlog& backlog, Instant now) {
  using std::chrono::hours;
  if (!period.ended_at) return now >= period.report_due_at() - hours(24) ? Attention::kLongOutage : Attention::kNone;
  if (backlog.unannounced && now >= *period.event_due_at() - hours(12)) return Attention::kEventDeadline;
  if (backlog.earliest_announced && now >= documents_due_at(*backlog.earliest_announced) - hours(24)) {
    return Attention::kTransmissionDeadline;
  }
  return backlog.unannounced && backlog.event_rejected ? Attention::kEventRejected : Attention::kNone;
}

}  // namespace sudte::lifecycle
