#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "store/sql/connection.hpp"

namespace sudte::store {

// Where a secret is kept. Each is encrypted for its own place, and opens in no other.
std::string credentials_context(ScopeId scope);
std::string webhook_secret_context(const WebhookId& id);
std::string answer_context(ScopeId scope, std::string_view idempotency_key);

using SecretChange = std::function<std::string(std::string_view encrypted, std::string_view context)>;

// Within a write, puts every encrypted value through `change`. Gives how many there were.
int64_t change_secrets(Connection& db, const SecretChange& change);

}  // namespace sudte::store
