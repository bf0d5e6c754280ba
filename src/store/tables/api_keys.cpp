#include "store/tables/api_keys.hpp"

#include "base/text.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kApiKeyColumns =
    "k.id, k.scope, k.hint, k.label, k.role, k.read_only, k.establishment, k.point_of_sale, k.created_at, "
    "k.expires_at, k.last_used_at, k.revoked_at";

ApiKey read_api_key(Row& row) {
  return {row.as<ApiKeyId>(),
          row.scope(),
          row.text(),
          row.text(),
          named(kRoleName, row.text()),
          row.flag(),
          {row.text(), row.text()},
          row.instant(),
          row.optional_instant(),
          row.optional_instant(),
          row.optional_instant()};
}

}  // namespace

void insert_api_key(Connection& db, const ApiKey& key, std::string_view hash) {
  db.execute(
      "INSERT INTO api_keys (id, scope, hash, hint, label, role, read_only, establishment, point_of_sale, created_at, "
      "expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
      {key.id, key.scope, Blob{hash}, key.hint, key.label, kRoleName(key.role), key.has_read_only_flag,
       key.place.establishment, key.place.point_of_sale, key.created_at, key.expires_at});
}

std::optional<Grant> find_grant(Connection& db, std::string_view hash) {
  static const std::string sql =
      concat("SELECT ", kApiKeyColumns,
             ", (SELECT a.version FROM scopes s JOIN accounts a ON a.id = s.account_id WHERE s.id = k.scope) "
             "FROM api_keys k WHERE k.hash = $1 AND k.revoked_at IS NULL");
  return db.one(sql, {Blob{hash}}, [](Row& row) { return Grant{read_api_key(row), row.integer()}; });
}

std::optional<ApiKey> find_api_key(Connection& db, std::string_view id, std::string_view hash) {
  return db.one(concat("SELECT ", kApiKeyColumns, " FROM api_keys k WHERE id = $1 OR hash = $2"), {id, Blob{hash}},
                read_api_key);
}

std::vector<ApiKey> api_keys_of(Connection& db, ScopeId scope) {
  return db.all(concat("SELECT ", kApiKeyColumns, " FROM api_keys k WHERE scope = $1 ORDER BY id"), {scope},
                read_api_key);
}

void revoke_api_key(Connection& db, const ApiKeyId& id, Instant now) {
  db.execute("UPDATE api_keys SET revoked_at = COALESCE(revoked_at, $2) WHERE id = $1", {id, now});
}

void set_last_use(Connection& db, const ApiKeyId& id, Instant used_at) {
  db.execute("UPDATE api_keys SET last_used_at = $2 WHERE id = $1", {id, used_at});
}

}  // namespace sudte::store
