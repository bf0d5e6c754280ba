#include "store/tables/api_keys.hpp"

namespace sudte::store {

void insert_api_key(Connection& db, const ApiKey& key, std::string_view hash) {
  db.execute(
      "INSERT INTO api_keys (id, scope, hash, hint, label, read_only, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7)",
      {key.id, key.scope, Blob{hash}, key.hint, key.label, key.read_only, key.created_at});
}

std::optional<Grant> find_grant(Connection& db, std::string_view hash) {
  return db.one(
      "SELECT k.id, k.scope, k.read_only, a.version FROM api_keys k JOIN scopes s ON s.id = k.scope "
      "JOIN accounts a ON a.id = s.account_id WHERE k.hash = $1 AND k.revoked_at IS NULL",
      {Blob{hash}}, [](Row& row) { return Grant{row.as<ApiKeyId>(), row.scope(), row.flag(), row.integer()}; });
}

std::vector<ApiKey> api_keys_of(Connection& db, ScopeId scope) {
  return db.all("SELECT id, hint, label, read_only, created_at, revoked_at FROM api_keys WHERE scope = $1 ORDER BY id",
                {scope}, [&](Row& row) {
                  return ApiKey{row.as<ApiKeyId>(),    scope, row.text(), row.text(), row.flag(), row.instant(),
                                row.optional_instant()};
                });
}

std::optional<std::string> revoke_api_key(Connection& db, std::string_view id, std::string_view hash, Instant now) {
  return db.one("UPDATE api_keys SET revoked_at = COALESCE(revoked_at, $3) WHERE id = $1 OR hash = $2 RETURNING id",
                {id, Blob{hash}, now}, &Row::text);
}

}  // namespace sudte::store
