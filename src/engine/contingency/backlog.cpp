#include "engine/contingency/backlog.hpp"

#include <algorithm>

#include "engine/contingency/periods.hpp"

namespace sudte::engine {

using lifecycle::EventStatus;

Standing Standing::of(store::Connection& db, const std::string& contingency_id) {
  return {store::events_of(db, contingency_id), store::backlog_groups(db, contingency_id)};
}

const store::ContingencyEvent* Standing::event_of(const store::BacklogGroup& group) const {
  const auto found = std::ranges::find(events, group.event_id, &store::ContingencyEvent::id);
  return found == events.end() ? nullptr : &*found;
}

lifecycle::Backlog Standing::backlog() const {
  lifecycle::Backlog backlog;
  for (const store::BacklogGroup& group : groups) {
    const store::ContingencyEvent* listing = event_of(group);
    if (listing && listing->status == EventStatus::kAccepted) {
      backlog.earliest_announced = std::min(listing->created_at, backlog.earliest_announced.value_or(Instant::max()));
      continue;
    }
    backlog.unannounced = true;
    bool was_last_rejected = false;
    for (const store::ContingencyEvent& event : events) {
      if (event.establishment != group.establishment) continue;
      if (event.status == EventStatus::kAccepted) was_last_rejected = false;
      if (event.status == EventStatus::kRejected) was_last_rejected = true;
    }
    backlog.event_rejected |= was_last_rejected;
  }
  return backlog;
}

void weigh_contingency(Transaction& txn, const store::Document& document, lifecycle::Circumstances& around) {
  const store::Contingency contingency = store::find_contingency(txn.db, txn.scope(), document.contingency_id).value();
  bool is_free = contingency.period.ended_at.has_value();
  if (document.state.deferred || !is_free) around.deadline = contingency.attention;
  if (is_free && document.state.deferred) {
    const auto event = store::event_listing(txn.db, document.id);
    is_free = event && (event->status == EventStatus::kAccepted ||
                        (event->status == EventStatus::kDoubtful && event->witness == document.id));
  }
  if (!is_free) around.hold = lifecycle::Hold::kContingency;
}

void follow_deferred(Transaction& txn, const store::Document& before, const store::Document& after,
                     const lifecycle::Reply* reply) {
  using enum lifecycle::Outcome;
  const bool is_sealed_now = !before.state.sealed_at && after.state.sealed_at;
  const bool is_disowned = reply != nullptr && lifecycle::is_pending(before.state.status) &&
                           (reply->outcome == kUnannounced || reply->outcome == kOutsidePeriod);
  const bool waits_again =
      after.state.status == lifecycle::Status::kContingency && before.state.status != lifecycle::Status::kContingency;
  const store::Job job = contingency_job(txn.scope(), after.contingency_id);
  if (waits_again) txn.wake(job);
  if (!is_sealed_now && !is_disowned) return;

  const auto event = store::event_listing(txn.db, after.id);
  if (event && event->status == EventStatus::kDoubtful) {
    // MH seals a contingency document only if an event lists it.
    settle_event(txn, *event, is_sealed_now ? EventStatus::kAccepted : EventStatus::kLost);
    txn.wake(job);
  } else if (is_disowned) {
    store::unlist_document(txn.db, after.id);
  }
}

void settle_event(Transaction& txn, store::ContingencyEvent event, EventStatus status) {
  event.status = status;
  store::update_contingency_event(txn.db, event);
  if (status == EventStatus::kAccepted) {
    store::wake_listed(txn.db, event, txn.now);
    txn.expect_work(txn.now);
  } else if (status != EventStatus::kDoubtful) {
    store::unlist_documents(txn.db, event);
  }
}

}  // namespace sudte::engine
