#pragma once

#include "engine/transaction.hpp"
#include "store/tables/webhooks.hpp"

// A scope's webhook endpoints.
namespace sudte::engine {

Task<Refusable<store::Webhook>> subscribe(Engine& engine, const Claim& claim, const Json& body);
// For a day, deliveries also carry a signature by the secret before.
Task<Refusable<store::Webhook>> rotate_secret(Engine& engine, const Claim& claim, const std::string& id);
// Turns on an endpoint that answered 410. It gets the events from now on.
Task<Refusable<store::Webhook>> enable_webhook(Engine& engine, const Claim& claim, const std::string& id);
// Queues one event for one endpoint, whatever became of its earlier attempts.
Task<Refusable<store::Webhook>> resend_event(Engine& engine, const Claim& claim, const std::string& id,
                                             const Json& body);

// The secrets that sign a delivery now, newest first.
std::vector<std::string> secrets_of(const signing::Vault& vault, const store::Webhook& webhook, Instant now);

}  // namespace sudte::engine
