#include "store/upkeep/secrets.hpp"

#include "base/text.hpp"
#include "store/sql/packing.hpp"

namespace sudte::store {
namespace {

int64_t change_credentials(Connection& db, const SecretChange& change) {
  const std::vector<ScopeId> scopes = db.all("SELECT id FROM scopes", {}, &Row::scope);
  for (const ScopeId scope : scopes) {
    const std::string stored = db.one("SELECT credentials FROM scopes WHERE id = $1", {scope}, &Row::blob).value();
    db.execute("UPDATE scopes SET credentials = $2 WHERE id = $1",
               {scope, Blob{change(stored, credentials_context(scope))}});
  }
  return std::ssize(scopes);
}

int64_t change_webhook_secrets(Connection& db, const SecretChange& change) {
  int64_t changed = 0;
  for (const std::string_view column : {"secret", "previous_secret"}) {
    const auto secrets = db.all(concat("SELECT id, ", column, " FROM webhooks WHERE length(", column, ") > 0"), {},
                                [](Row& row) { return std::pair{row.as<WebhookId>(), row.blob()}; });
    for (const auto& [id, stored] : secrets) {
      db.execute(concat("UPDATE webhooks SET ", column, " = $2 WHERE id = $1"),
                 {id, Blob{change(stored, webhook_secret_context(id))}});
    }
    changed += std::ssize(secrets);
  }
  return changed;
}

int64_t change_answers(Connection& db, const SecretChange& change) {
  const auto keys = db.all("SELECT scope, name FROM idempotency_keys WHERE encrypted = 1 AND status IS NOT NULL", {},
                           [](Row& row) { return std::pair{row.scope(), row.text()}; });
  for (const auto& [scope, name] : keys) {
    const std::string stored =
        db.one("SELECT body FROM idempotency_keys WHERE scope = $1 AND name = $2", {scope, name}, &Row::blob).value();
    db.execute("UPDATE idempotency_keys SET body = $3 WHERE scope = $1 AND name = $2",
               {scope, name, Blob{pack(change(unpack(stored), answer_context(scope, name)))}});
  }
  return std::ssize(keys);
}

}  // namespace

std::string credentials_context(ScopeId scope) { return "credentials/" + std::to_string(static_cast<int64_t>(scope)); }

std::string webhook_secret_context(const WebhookId& id) { return "webhook/" + id.text(); }

std::string answer_context(ScopeId scope, std::string_view idempotency_key) {
  return concat("answer/", std::to_string(static_cast<int64_t>(scope)), "/", idempotency_key);
}

int64_t change_secrets(Connection& db, const SecretChange& change) {
  return change_credentials(db, change) + change_webhook_secrets(db, change) + change_answers(db, change);
}

}  // namespace sudte::store
