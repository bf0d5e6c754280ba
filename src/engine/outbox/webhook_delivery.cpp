#include "engine/outbox/webhook_delivery.hpp"

#include "base/text.hpp"
#include "delivery/webhook.hpp"
#include "engine/outbox/webhooks.hpp"
#include "store/tables/events.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

void store_attempt(Transaction& txn, store::Job job, const std::string& webhook_id, const store::Event& event,
                   store::WebhookAttempt attempt) {
  auto webhook = store::find_webhook(txn.db, txn.scope(), webhook_id);
  const bool delivered = attempt.status / 100 == 2;
  const auto delay =
      delivered || !webhook ? std::nullopt : delivery::next_delivery_delay(attempt.attempt, txn.services.random);
  if (delay) {
    attempt.next_attempt_at = txn.now + *delay;
    job.attempts = attempt.attempt;
    txn.schedule(job, attempt.next_attempt_at);
  } else {
    store::delete_job(txn.db, job.subject);
  }
  if (!webhook) return;

  store::insert_attempt(txn.db, webhook_id, attempt);
  store::append_to_timeline(txn.db, event.document_id, txn.now, "webhook",
                            Json::object({{"webhook_id", webhook_id},
                                          {"event_id", event.id},
                                          {"event_type", event.type},
                                          {"attempt", attempt.attempt},
                                          {"delivered", delivered}}));
  if (delivered == webhook->failing_since.has_value()) {
    webhook->failing_since = delivered ? std::nullopt : std::optional(txn.now);
    store::save_webhook(txn.db, txn.scope(), *webhook);
  }
}

}  // namespace

store::Job webhook_job(store::ScopeId scope, const std::string& webhook_id, const std::string& event_id) {
  return {concat(webhook_id, "/", event_id), scope, store::lane_name(store::JobKind::kWebhook, webhook_id)};
}

Task<> deliver_webhook(Engine& engine, const store::Job& job) {
  const auto tenant = co_await engine.tenants.current(job.scope);
  const std::vector<std::string_view> ids = split(job.subject, '/');
  const std::string webhook_id(ids.at(0));
  std::optional<store::Webhook> webhook;
  store::Event event;
  co_await engine.store.lookup([&](store::Connection& db) {
    webhook = store::find_webhook(db, job.scope, webhook_id);
    event = store::find_event(db, job.scope, ids.at(1)).value();
  });

  const Instant now = engine.clock.now();
  store::WebhookAttempt attempt{.event_id = event.id, .attempt = job.attempts + 1, .created_at = now};
  if (webhook) {
    http::Post post = delivery::webhook_request(webhook->url, secrets_of(engine.vault, *webhook, now), event.id, now,
                                                event.body, engine.settings.allow_private_webhooks);
    const auto response = co_await engine.webhook_client.post(std::move(post));
    if (response) {
      attempt.status = response->status;
    } else {
      attempt.error = response.error().cause;
    }
  }
  co_await transact(engine, *tenant, [&](Transaction& txn) { store_attempt(txn, job, webhook_id, event, attempt); });
}

}  // namespace sudte::engine
