#include "lifecycle/contingency.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "lifecycle/transmission.hpp"

namespace sudte::lifecycle {

EventStatus event_status_after(const Reply& reply) {
  if (reply.outcome == Outcome::kSealed) return EventStatus::kAccepted;
  // An event whose very code is the fault cannot be corrected under it.
  if (!reply.may_have_arrived || reply.outcome == Outcome::kRepeatedCode) return EventStatus::kLost;
  return reply.leaves_doubt() ? EventStatus::kDoubtful : EventStatus::kRejected;
}

std::optional<EventStatus> event_status_after(const ContingencyEvent& event, int revision, const Reply& reply) {
  const EventStatus status = event_status_after(reply);
  const bool is_open = event.status == EventStatus::kSending || event.status == EventStatus::kDoubtful;
  if (revision != event.revision || (!is_open && status != EventStatus::kAccepted)) return std::nullopt;
  // A correction that never left leaves the event as it was.
  return !reply.may_have_arrived && event.first_rejected_at ? EventStatus::kRejected : status;
}

std::string batch_of(const Period& period, std::string_view point_of_sale, Instant created_at, Instant issued_at,
                     Instant now) {
  constexpr std::chrono::minutes kUsualDrift{5};
  const Instant end = period.ended_at.value_or(now);
  const bool is_early = issued_at < std::min(period.started_at, created_at) - kUsualDrift;
  const bool is_ahead = issued_at > std::max(end, std::min(end + kUsualDrift, now));
  if (!is_early && !is_ahead) return {};
  return concat(point_of_sale, is_early ? " before " : " after ", local_date_text(issued_at));
}

const ContingencyEvent* event_to_correct(const std::vector<ContingencyEvent>& events, std::string_view establishment,
                                         std::string_view batch, Instant now) {
  for (size_t index = events.size(); index-- > 0;) {
    const ContingencyEvent& event = events[index];
    if (event.establishment != establishment || event.batch != batch || event.status != EventStatus::kRejected)
      continue;
    return now < event.first_rejected_at.value_or(event.created_at) + kCorrectionWindow ? &event : nullptr;
  }
  return nullptr;
}

const ContingencyEvent* PeriodRecords::event_of(const BacklogGroup& group) const {
  const auto found = std::ranges::find(events, group.event_id, &ContingencyEvent::id);
  return found == events.end() ? nullptr : &*found;
}

Backlog PeriodRecords::backlog() const {
  Backlog backlog;
  for (const BacklogGroup& group : groups) {
    const ContingencyEvent* listing = event_of(group);
    if (listing && listing->status == EventStatus::kAccepted) {
      backlog.earliest_announced = std::min(listing->created_at, backlog.earliest_announced.value_or(Instant::max()));
      continue;
    }
    backlog.unannounced = true;
    std::map<std::string_view, bool> was_last_rejected;
    for (const ContingencyEvent& event : events) {
      if (event.establishment != group.establishment) continue;
      const bool is_rejected = event.status == EventStatus::kRejected || event.first_rejected_at.has_value();
      if (is_rejected || event.status == EventStatus::kAccepted) {
        was_last_rejected[event.batch] = event.status != EventStatus::kAccepted;
      }
    }
    for (const auto& [batch, is_rejected] : was_last_rejected) backlog.event_rejected |= is_rejected;
  }
  return backlog;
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

SendPermission permission_to_send(const DocumentId& document_id, bool is_deferred, const Period& period,
                                  const std::optional<ContingencyEvent>& listing) {
  const auto is_listed_as = [&](EventStatus status) { return listing && listing->status == status; };
  if (period.ended_at && (!is_deferred || is_listed_as(EventStatus::kAccepted))) return SendPermission::kFull;
  const bool is_trial = is_deferred ? (is_listed_as(EventStatus::kAccepted) || is_listed_as(EventStatus::kDoubtful)) &&
                                          listing->trial_document == document_id
                                    : period.trial_document == document_id;
  return is_trial ? SendPermission::kAsTrial : SendPermission::kNone;
}

}  // namespace sudte::lifecycle
