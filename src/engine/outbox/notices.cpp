#include "engine/outbox/notices.hpp"

#include "engine/documents/view.hpp"
#include "engine/outbox/mail.hpp"
#include "engine/outbox/webhook_delivery.hpp"
#include "store/tables/events.hpp"
#include "store/tables/webhooks.hpp"

namespace sudte::engine {

namespace {

bool concerns_customer(const lifecycle::State& state, lifecycle::Notice notice) {
  using enum lifecycle::Notice;
  // A late seal doubles what the customer has, and an earlier one may be of other content.
  if (notice == kAccepted) return !state.is_late() && state.attention != lifecycle::Attention::kSealedEarlier;
  if (notice == kInvalidated) return !state.invalidation->automatic || state.deferred;
  return notice == kContingency;
}

}  // namespace

void notify(Transaction& txn, const store::Document& document, lifecycle::Notice notice) {
  store::Event event{EventId(new_id("evt", txn.now, txn.services.random)), std::string(lifecycle::kNoticeName(notice)),
                     document.id, txn.now};
  event.body = Json::object({{"id", event.id},
                             {"type", event.type},
                             {"timestamp", rfc3339(txn.now)},
                             {"account_id", txn.tenant.account_id},
                             {"data", view_of(txn.services, txn.tenant, document)}})
                   .dump();
  store::insert_event(txn.db, txn.scope(), event);
  for (const WebhookId& webhook_id : store::subscribers(txn.db, txn.scope(), event.type)) {
    txn.wake(webhook_job(txn.scope(), webhook_id, event.id));
  }

  const bool can_mail =
      txn.services.mailer != nullptr && txn.tenant.sends_mail && !document.summary.customer_email.empty();
  if (can_mail && concerns_customer(document.state, notice)) {
    queue_mail(txn, document, document.summary.customer_email);
  }
}

}  // namespace sudte::engine
