#include "engine/outbox/webhooks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "delivery/webhook.hpp"
#include "engine/outbox/webhook_delivery.hpp"
#include "fiscal/reader.hpp"
#include "lifecycle/notice.hpp"
#include "store/tables/events.hpp"
#include "store/upkeep/secrets.hpp"

namespace sudte::engine {
namespace {

constexpr size_t kMaxWebhooks = 20;
constexpr size_t kLongestUrl = 2000;
constexpr std::chrono::hours kLifeOfAnOldSecret{24};

void give_new_secret(Transaction& txn, store::Webhook& webhook) {
  const std::string secret = delivery::new_webhook_secret(txn.services.random);
  webhook.previous_secret =
      std::exchange(webhook.secret, txn.services.vault.encrypt(secret, store::webhook_secret_context(webhook.id)));
  store::save_webhook(txn.db, txn.scope(), webhook);
}

fiscal::Checked<store::Webhook> read_webhook(const Json& body, bool allow_private) {
  fiscal::FaultLog log;
  fiscal::Reader reader(body, log);
  const fiscal::Field url = reader.required("url");
  store::Webhook webhook{.url = url.text(kLongestUrl)};
  if (auto fault = delivery::webhook_url_fault(webhook.url, allow_private)) url.fault(std::move(*fault));

  const std::vector<std::string> known(lifecycle::kNoticeName.all.begin(), lifecycle::kNoticeName.all.end());
  for (const fiscal::Field& event : reader.optional("events").elements(100)) {
    std::string type = lower_case(event.text(100));
    if (std::ranges::count(known, type) == 0) event.fault(concat("Debe ser uno de estos: ", joined(known, ", "), "."));
    if (std::ranges::count(webhook.types, type) == 0) webhook.types.push_back(std::move(type));
  }
  reader.finish();
  return log.verdict(std::move(webhook));
}

}  // namespace

Task<Refusable<store::Webhook>> subscribe(Engine& engine, const KeyClaim& claim, const Json& body) {
  return transact(engine, claim, [&body](Transaction& txn) -> Refusable<store::Webhook> {
    auto webhook = read_webhook(body, txn.services.settings.allow_private_webhooks);
    if (!webhook) return invalid(std::move(webhook.error()));
    if (store::list_webhooks(txn.db, txn.scope(), {.limit = kMaxWebhooks}).rows.size() == kMaxWebhooks) {
      return invalid("",
                     concat("Un ambiente admite hasta ", std::to_string(kMaxWebhooks), " webhooks. Elimine alguno."));
    }
    webhook->id = WebhookId(new_id("wh", txn.now, txn.services.random));
    webhook->created_at = txn.now;
    give_new_secret(txn, *webhook);
    return std::move(*webhook);
  });
}

Task<Refusable<store::Webhook>> rotate_secret(Engine& engine, const KeyClaim& claim, const WebhookId& id) {
  return transact(engine, claim, [&id](Transaction& txn) -> Refusable<store::Webhook> {
    auto webhook = store::find_webhook(txn.db, txn.scope(), id);
    if (!webhook) return not_found("ese webhook");
    webhook->rotated_at = txn.now;
    give_new_secret(txn, *webhook);
    return std::move(*webhook);
  });
}

Task<Refusable<store::Webhook>> enable_webhook(Engine& engine, const KeyClaim& claim, const WebhookId& id) {
  return transact(engine, claim, [&id](Transaction& txn) -> Refusable<store::Webhook> {
    auto webhook = store::find_webhook(txn.db, txn.scope(), id);
    if (!webhook) return not_found("ese webhook");
    if (webhook->disabled_at) webhook->failing_since.reset();
    webhook->disabled_at.reset();
    store::save_webhook(txn.db, txn.scope(), *webhook);
    return std::move(*webhook);
  });
}

Task<Refusable<store::Webhook>> resend_event(Engine& engine, const KeyClaim& claim, const WebhookId& id,
                                             const Json& body) {
  return transact(engine, claim, [&id, &body](Transaction& txn) -> Refusable<store::Webhook> {
    auto webhook = store::find_webhook(txn.db, txn.scope(), id);
    if (!webhook) return not_found("ese webhook");
    if (webhook->disabled_at) {
      return wrong_status(
          concat("El webhook respondió 410 y está apagado. Enciéndalo con POST /v1/webhooks/", id, "/enable."));
    }
    fiscal::FaultLog log;
    fiscal::Reader reader(body, log);
    const fiscal::Field field = reader.required("event_id");
    const auto event = store::find_event(txn.db, txn.scope(), EventId(field.text(100)));
    if (!event) field.fault("No existe ese evento en esta cuenta y este ambiente.");
    reader.finish();
    if (!log.empty()) return invalid(log.take());
    txn.wake(webhook_job(txn.scope(), id, event->id));
    return std::move(*webhook);
  });
}

Task<Refusable<store::Webhook>> unsubscribe(Engine& engine, const KeyClaim& claim, const WebhookId& id) {
  return transact(engine, claim, [&id](Transaction& txn) -> Refusable<store::Webhook> {
    if (!store::delete_webhook(txn.db, txn.scope(), id)) return not_found("ese webhook");
    return store::Webhook{.id = id};
  });
}

Task<Refusable<store::Webhook>> load_webhook(Engine& engine, const Tenant& tenant, const WebhookId& id) {
  return engine.store.lookup([&](store::Connection& db) -> Refusable<store::Webhook> {
    auto webhook = store::find_webhook(db, tenant.scope, id);
    if (!webhook) return not_found("ese webhook");
    return std::move(*webhook);
  });
}

Task<store::Page<store::Webhook>> list_webhooks(Engine& engine, const Tenant& tenant, const store::PageRequest& page) {
  return engine.store.lookup([&](store::Connection& db) { return store::list_webhooks(db, tenant.scope, page); });
}

Task<Refusable<store::Page<store::WebhookAttempt>>> list_attempts(Engine& engine, const Tenant& tenant,
                                                                  const WebhookId& id, const store::PageRequest& page) {
  return engine.store.scan([&](store::Connection& db) -> Refusable<store::Page<store::WebhookAttempt>> {
    if (!store::find_webhook(db, tenant.scope, id)) return not_found("ese webhook");
    return store::attempts_of(db, id, page);
  });
}

std::vector<std::string> secrets_of(const signing::Vault& vault, const store::Webhook& webhook, Instant now) {
  std::vector<std::string> secrets{vault.decrypt(webhook.secret, store::webhook_secret_context(webhook.id)).value()};
  if (webhook.rotated_at && now < *webhook.rotated_at + kLifeOfAnOldSecret) {
    secrets.push_back(vault.decrypt(webhook.previous_secret, store::webhook_secret_context(webhook.id)).value());
  }
  return secrets;
}

}  // namespace sudte::engine
