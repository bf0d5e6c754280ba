#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/sql/connection.hpp"
#include "store/sql/page.hpp"

namespace sudte::store {

struct Webhook {
  WebhookId id;
  std::string url;
  std::vector<std::string> types;  // Empty for every type, those of later releases too.
  std::string secret;              // Encrypted, as is the previous one.
  std::string previous_secret;
  std::optional<Instant> rotated_at;
  Instant created_at;
  std::optional<Instant> failing_since;
  std::optional<Instant> disabled_at;  // It answered 410, and gets nothing until it is turned on again.
};

void save_webhook(Connection& db, ScopeId scope, const Webhook& webhook);
std::optional<Webhook> find_webhook(Connection& db, ScopeId scope, const WebhookId& id);
Page<Webhook> list_webhooks(Connection& db, ScopeId scope, const PageRequest& page);
// The ids of those that are on, and want an event of that type.
std::vector<WebhookId> subscribers(Connection& db, ScopeId scope, std::string_view type);
// With its log. False if there was none.
bool delete_webhook(Connection& db, ScopeId scope, const WebhookId& id);

struct WebhookAttempt {
  int64_t serial = 0;  // Given by the store.
  EventId event_id;
  int attempt = 1;
  Instant created_at;
  int status = 0;  // Zero if there was no response.
  std::string error;
  std::optional<Instant> next_attempt_at;
};

void insert_attempt(Connection& db, const WebhookId& webhook_id, const WebhookAttempt& attempt);
Page<WebhookAttempt> attempts_of(Connection& db, const WebhookId& webhook_id, const PageRequest& page);
// Of the oldest `limit` attempts, deletes those from before the cutoff, and gives their number.
int64_t delete_old_attempts(Connection& db, Instant cutoff, int64_t limit);

}  // namespace sudte::store
