#include "engine/outbox/webhook_delivery.hpp"

#include <algorithm>

#include "base/log.hpp"
#include "base/text.hpp"
#include "delivery/webhook.hpp"
#include "engine/outbox/webhooks.hpp"
#include "store/tables/events.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

constexpr int kHttpGone = 410;

struct WebhookOutcome {
  store::WebhookAttempt attempt;
  Duration requested_delay{};
};

// True if this attempt turned the endpoint off.
bool store_attempt(Transaction& txn, store::Job job, const WebhookId& webhook_id, const store::Event& event,
                   WebhookOutcome outcome) {
  store::WebhookAttempt& attempt = outcome.attempt;
  auto webhook = store::find_webhook(txn.db, txn.scope(), webhook_id);
  if (!webhook) {
    store::delete_job(txn.db, job.subject);
    return false;
  }
  const bool delivered = attempt.status / 100 == 2;
  const bool turns_off = attempt.status == kHttpGone && !webhook->disabled_at;
  if (turns_off) {
    webhook->disabled_at = txn.now;
    txn.record("webhook.disable", webhook_id.text());
  }
  if (turns_off || delivered == webhook->failing_since.has_value()) {
    webhook->failing_since = delivered ? std::nullopt : std::optional(webhook->failing_since.value_or(txn.now));
    store::save_webhook(txn.db, txn.scope(), *webhook);
  }

  const bool is_over = delivered || webhook->disabled_at;
  if (const auto delay = is_over ? std::nullopt : delivery::next_delivery_delay(attempt.attempt, txn.services.random)) {
    attempt.next_attempt_at = txn.now + std::max(*delay, outcome.requested_delay);
    job.attempts = attempt.attempt;
    txn.schedule(job, attempt.next_attempt_at);
  } else {
    store::delete_job(txn.db, job.subject);
  }
  store::insert_attempt(txn.db, webhook_id, attempt);
  store::append_to_timeline(txn.db, event.document_id, txn.now, "webhook",
                            Json::object({{"webhook_id", webhook_id},
                                          {"event_id", event.id},
                                          {"event_type", event.type},
                                          {"attempt", attempt.attempt},
                                          {"delivered", delivered}}));
  return turns_off;
}

Task<WebhookOutcome> post_event(Engine& engine, const store::Webhook& webhook, const store::Event& event, int number) {
  const Instant now = engine.clock.now();
  WebhookOutcome outcome{{.event_id = event.id, .attempt = number, .created_at = now}};
  http::Post post = delivery::webhook_request(webhook.url, secrets_of(engine.vault, webhook, now), event.id, now,
                                              event.body, engine.settings.allow_private_webhooks);
  const auto response = co_await engine.webhook_client.post(std::move(post));
  if (response) {
    outcome.attempt.status = response->status;
    outcome.requested_delay =
        delivery::requested_delay(response->headers.find("Retry-After").value_or(""), engine.clock.now());
  } else {
    outcome.attempt.error = response.error().cause;
  }
  co_return outcome;
}

}  // namespace

store::Job webhook_job(store::ScopeId scope, const WebhookId& webhook_id, const EventId& event_id) {
  return {concat(webhook_id, "/", event_id), scope, store::lane_name(store::JobKind::kWebhook, webhook_id)};
}

Task<> deliver_webhook(Engine& engine, const store::Job& job) {
  const auto tenant = co_await engine.tenants.current(job.scope);
  const std::vector<std::string_view> ids = split(job.subject, '/');
  const WebhookId webhook_id{std::string(ids.at(0))};
  const EventId event_id{std::string(ids.at(1))};
  std::optional<store::Webhook> webhook;
  store::Event event;
  co_await engine.store.lookup([&](store::Connection& db) {
    webhook = store::find_webhook(db, job.scope, webhook_id);
    event = store::find_event(db, job.scope, event_id).value();
  });
  if (!webhook || webhook->disabled_at) {
    co_await transact(engine, *tenant, [&](Transaction& txn) { store::delete_job(txn.db, job.subject); });
    co_return;
  }

  const WebhookOutcome outcome = co_await post_event(engine, *webhook, event, job.attempts + 1);
  const bool turned_off = co_await transact(
      engine, *tenant, [&](Transaction& txn) { return store_attempt(txn, job, webhook_id, event, outcome); });
  if (turned_off) {
    log::warning("a webhook answered 410 and was turned off",
                 {{"webhook", webhook_id}, {"account", tenant->account_id}});
  }
}

}  // namespace sudte::engine
