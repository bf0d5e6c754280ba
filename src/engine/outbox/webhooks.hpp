#pragma once

#include "engine/transaction.hpp"
#include "store/tables/webhooks.hpp"

// A scope's webhook endpoints.
namespace sudte::engine {

Task<Refusable<store::Webhook>> subscribe(Engine& engine, const KeyClaim& claim, const Json& body);
// For a day, deliveries also carry a signature by the secret before.
Task<Refusable<store::Webhook>> rotate_secret(Engine& engine, const KeyClaim& claim, const WebhookId& id);
// Turns on an endpoint that answered 410. It gets the events from now on.
Task<Refusable<store::Webhook>> enable_webhook(Engine& engine, const KeyClaim& claim, const WebhookId& id);
// Queues one event for one endpoint, whatever became of its earlier attempts.
Task<Refusable<store::Webhook>> resend_event(Engine& engine, const KeyClaim& claim, const WebhookId& id,
                                             const Json& body);

Task<Refusable<store::Webhook>> unsubscribe(Engine& engine, const KeyClaim& claim, const WebhookId& id);

Task<Refusable<store::Webhook>> load_webhook(Engine& engine, const Tenant& tenant, const WebhookId& id);
Task<store::Page<store::Webhook>> list_webhooks(Engine& engine, const Tenant& tenant, const store::PageRequest& page);
Task<Refusable<store::Page<store::WebhookAttempt>>> list_attempts(Engine& engine, const Tenant& tenant,
                                                                  const WebhookId& id, const store::PageRequest& page);

// The secrets that sign a delivery now, newest first.
std::vector<std::string> secrets_of(const signing::Vault& vault, const store::Webhook& webhook, Instant now);

}  // namespace sudte::engine
