#include "store/tables/webhooks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "store/tables/scope_facts.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kSelectWebhooks =
    "SELECT id, url, types, secret, previous_secret, rotated_at, created_at, failing_since, disabled_at "
    "FROM webhooks ";

std::vector<std::string> words_of(std::string_view text) {
  if (text.empty()) return {};
  const std::vector<std::string_view> words = split(text, ' ');
  return {words.begin(), words.end()};
}

Webhook read_webhook(Row& row) {
  return {row.as<WebhookId>(),
          row.text(),
          words_of(row.text()),
          row.blob(),
          row.blob(),
          row.optional_instant(),
          row.instant(),
          row.optional_instant(),
          row.optional_instant()};
}

}  // namespace

void save_webhook(Connection& db, ScopeId scope, const Webhook& webhook) {
  db.execute(
      "INSERT INTO webhooks (id, scope, url, types, secret, previous_secret, rotated_at, created_at, failing_since, "
      "disabled_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (id) "
      "DO UPDATE SET secret = $5, previous_secret = $6, rotated_at = $7, failing_since = $9, disabled_at = $10",
      {webhook.id, scope, webhook.url, joined(webhook.types, " "), Blob{webhook.secret}, Blob{webhook.previous_secret},
       webhook.rotated_at, webhook.created_at, webhook.failing_since, webhook.disabled_at});
  forget_facts(db, scope);
}

std::optional<Webhook> find_webhook(Connection& db, ScopeId scope, const WebhookId& id) {
  return db.one(concat(kSelectWebhooks, "WHERE id = $1 AND scope = $2"), {id, scope}, read_webhook);
}

Page<Webhook> list_webhooks(Connection& db, ScopeId scope, const PageRequest& page) {
  return {db.all(concat(kSelectWebhooks, "WHERE scope = $1 AND serial < $2 ORDER BY serial DESC LIMIT $3"),
                 {scope, page.before, page.rows()}, read_webhook),
          page};
}

// Not with LIKE: SQLite compiles a statement again for each pattern that is bound to it.
std::vector<WebhookId> subscribers(Connection& db, ScopeId scope, std::string_view type) {
  std::vector<WebhookId> ids;
  if (!facts_of(db, scope).has_webhook) return ids;
  db.visit("SELECT types, id FROM webhooks WHERE scope = $1 AND disabled_at IS NULL", {scope}, [&](Row& row) {
    const std::vector<std::string> types = words_of(row.text());
    if (types.empty() || std::ranges::count(types, type) > 0) ids.push_back(row.as<WebhookId>());
  });
  return ids;
}

bool delete_webhook(Connection& db, ScopeId scope, const WebhookId& id) {
  if (db.change("DELETE FROM webhooks WHERE id = $1 AND scope = $2", {id, scope}) == 0) return false;
  db.execute("DELETE FROM webhook_attempts WHERE webhook_id = $1", {id});
  return true;
}

void insert_attempt(Connection& db, const WebhookId& webhook_id, const WebhookAttempt& attempt) {
  db.execute(
      "INSERT INTO webhook_attempts (webhook_id, event_id, attempt, created_at, status, error, next_attempt_at) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7)",
      {webhook_id, attempt.event_id, attempt.attempt, attempt.created_at, attempt.status, attempt.error,
       attempt.next_attempt_at});
}

Page<WebhookAttempt> attempts_of(Connection& db, const WebhookId& webhook_id, const PageRequest& page) {
  return {db.all("SELECT serial, event_id, attempt, created_at, status, error, next_attempt_at FROM webhook_attempts "
                 "WHERE webhook_id = $1 AND serial < $2 ORDER BY serial DESC LIMIT $3",
                 {webhook_id, page.before, page.rows()},
                 [](Row& row) {
                   return WebhookAttempt{row.integer(),       row.as<EventId>(), row.small_integer(),   row.instant(),
                                         row.small_integer(), row.text(),        row.optional_instant()};
                 }),
          page};
}

int64_t delete_old_attempts(Connection& db, Instant cutoff, int64_t limit) {
  return db.change(concat("DELETE FROM webhook_attempts WHERE created_at < $1 AND serial IN "
                          "(SELECT serial FROM webhook_attempts ORDER BY serial LIMIT $2",
                          db.skip_locked(), ")"),
                   {cutoff, limit});
}

}  // namespace sudte::store
