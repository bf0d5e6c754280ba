#pragma once

#include "engine/engine.hpp"

namespace sudte::engine {

store::Job webhook_job(store::ScopeId scope, const WebhookId& webhook_id, const EventId& event_id);

// One attempt to deliver one event to one endpoint.
Task<> deliver_webhook(Engine& engine, const store::Job& job);

}  // namespace sudte::engine
