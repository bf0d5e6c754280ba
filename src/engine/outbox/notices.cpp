#include "engine/outbox/notices.hpp"

#include "engine/documents/view.hpp"
#include "engine/outbox/mail.hpp"
#include "engine/outbox/webhook_delivery.hpp"
#include "store/tables/events.hpp"
#include "store/tables/webhooks.hpp"

namespace sudte::engine {

void notify(Transaction& txn, const store::Document& document, lifecycle::Notice notice) {
  using enum lifecycle::Notice;
  store::Event event{new_id("evt", txn.now, txn.services.random), std::string(lifecycle::kNoticeName(notice)),
                     document.id, txn.now};
  event.body = Json::object({{"id", event.id},
                             {"type", event.type},
                             {"timestamp", rfc3339(txn.now)},
                             {"account_id", txn.tenant.account_id},
                             {"data", view_of(txn.services, txn.tenant, document)}})
                   .dump();
  store::insert_event(txn.db, txn.scope(), event);
  for (const std::string& webhook_id : store::subscribers(txn.db, txn.scope(), event.type)) {
    txn.wake(webhook_job(txn.scope(), webhook_id, event.id));
  }

  const bool concerns_customer = notice == kAccepted || notice == kContingency || notice == kInvalidated;
  if (concerns_customer && txn.services.mailer && txn.tenant.sends_mail && !document.summary.customer_email.empty()) {
    queue_mail(txn, document, document.summary.customer_email);
  }
}

}  // namespace sudte::engine
