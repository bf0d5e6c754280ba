#include "engine/contingency/backlog.hpp"

#include "engine/contingency/periods.hpp"

namespace sudte::engine {

using lifecycle::EventStatus;

lifecycle::PeriodRecords records_of(store::Connection& db, const ContingencyId& contingency_id) {
  return {store::events_of(db, contingency_id), store::backlog_groups(db, contingency_id)};
}

bool hold_for_contingency(Transaction& txn, const store::Document& document, lifecycle::StepContext& context) {
  const store::Contingency contingency = store::find_contingency(txn.db, txn.scope(), document.contingency_id).value();
  const bool is_deferred = document.state.deferred;
  if (is_deferred || !contingency.period.ended_at) context.deadline = contingency.attention;
  const lifecycle::SendPermission permission =
      lifecycle::permission_to_send(document.id, is_deferred, contingency.period,
                                    is_deferred ? store::event_listing(txn.db, document.id) : std::nullopt);
  if (permission == lifecycle::SendPermission::kNone) context.hold = lifecycle::Hold::kContingency;
  return permission == lifecycle::SendPermission::kAsTrial;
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
    set_event_status(txn, *event, is_sealed_now ? EventStatus::kAccepted : EventStatus::kLost);
    txn.wake(job);
  } else if (is_disowned) {
    store::unlist_document(txn.db, after.id);
  }
}

void set_event_status(Transaction& txn, store::ContingencyEvent event, EventStatus status) {
  event.status = status;
  if (status == EventStatus::kRejected && !event.first_rejected_at) event.first_rejected_at = txn.now;
  store::update_contingency_event(txn.db, event);
  if (status == EventStatus::kAccepted) {
    // While the period is open only a trial document goes, and its end wakes the rest.
    if (!store::find_contingency(txn.db, txn.scope(), event.contingency_id).value().period.ended_at) return;
    store::wake_listed(txn.db, event, txn.now);
    txn.expect_work(txn.now);
  } else if (status != EventStatus::kDoubtful) {
    store::unlist_documents(txn.db, event);
  }
}

}  // namespace sudte::engine
