#include "store/tables/accounts.hpp"

#include "base/text.hpp"
#include "store/sql/packing.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kSelectAccounts =
    "SELECT id, nit, profile, numbering, logo, version, created_at, suspended_at FROM accounts ";
constexpr std::string_view kSelectScopes =
    "SELECT id, account_id, environment, credentials, NULLIF(certificate_expires_at, 0) FROM scopes ";

Account read_account(Row& row) {
  return {row.as<AccountId>(), row.as<Nit>(), parse_stored(row.text()), row.small_integer(), row.blob(),
          row.integer(),       row.instant(), row.optional_instant()};
}

Scope read_scope(Row& row) {
  return {row.scope(), row.as<AccountId>(), named(kEnvironmentName, row.text()), row.blob(), row.optional_instant()};
}

}  // namespace

void save_account(Connection& db, const Account& account) {
  db.execute(
      "INSERT INTO accounts (id, nit, profile, numbering, logo, version, created_at, suspended_at, search_text) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (id) DO UPDATE SET profile = $3, numbering = $4, "
      "logo = $5, version = $6, suspended_at = $8, search_text = $9",
      {account.id, account.nit, account.profile.dump(), account.numbering, Blob{account.logo}, account.version,
       account.created_at, account.suspended_at, account_search_text(account.profile)});
}

std::string account_search_text(const Json& profile) {
  std::string text;
  for (const std::string_view name : {"name", "trade_name", "nit", "nrc"}) text += profile["issuer"][name].text() + " ";
  std::erase(text, '-');
  return folded(text);
}

std::optional<Account> find_account(Connection& db, std::string_view name) {
  return db.one(concat(kSelectAccounts, "WHERE id = $1 OR nit = $1"), {name}, read_account);
}

std::vector<Account> all_accounts(Connection& db) {
  return db.all("SELECT id, nit, profile, numbering, NULL, version, created_at, suspended_at FROM accounts ORDER BY id",
                {}, read_account);
}

bool has_accounts(Connection& db) { return db.number("SELECT 1 FROM accounts LIMIT 1", {}) == 1; }

int64_t account_version(Connection& db, ScopeId scope) {
  return db.number("SELECT a.version FROM scopes s JOIN accounts a ON a.id = s.account_id WHERE s.id = $1", {scope});
}

void save_establishment_logos(Connection& db, const AccountId& account_id,
                              const std::map<std::string, std::string>& logos) {
  for (const std::string& establishment :
       db.all("SELECT establishment FROM establishment_logos WHERE account_id = $1", {account_id}, &Row::text)) {
    if (logos.contains(establishment)) continue;
    db.execute("DELETE FROM establishment_logos WHERE account_id = $1 AND establishment = $2",
               {account_id, establishment});
  }
  for (const auto& [establishment, logo] : logos) {
    if (logo.empty()) continue;
    db.execute(
        "INSERT INTO establishment_logos (account_id, establishment, logo) VALUES ($1, $2, $3) "
        "ON CONFLICT (account_id, establishment) DO UPDATE SET logo = $3",
        {account_id, establishment, Blob{logo}});
  }
}

std::optional<std::string> establishment_logo(Connection& db, const AccountId& account_id,
                                              std::string_view establishment) {
  return db.one("SELECT logo FROM establishment_logos WHERE account_id = $1 AND establishment = $2",
                {account_id, establishment}, &Row::blob);
}

ScopeId next_scope_id(Connection& db) { return ScopeId{db.number("SELECT MAX(id) FROM scopes", {}) + 1}; }

void save_scope(Connection& db, const Scope& scope) {
  db.execute(
      "INSERT INTO scopes (id, account_id, environment, credentials, certificate_expires_at) VALUES ($1, $2, $3, $4, "
      "$5) "
      "ON CONFLICT (id) DO UPDATE SET credentials = $4, certificate_expires_at = $5",
      {scope.id, scope.account_id, kEnvironmentName(scope.environment), Blob{scope.credentials},
       scope.certificate_expires_at.value_or(Instant())});
}

std::optional<Scope> find_scope(Connection& db, ScopeId id) {
  return db.one(concat(kSelectScopes, "WHERE id = $1"), {id}, read_scope);
}

std::vector<Scope> scopes_of(Connection& db, const AccountId& account_id) {
  return db.all(concat(kSelectScopes, "WHERE account_id = $1 ORDER BY id"), {account_id}, read_scope);
}

std::vector<ScopeId> scopes_with_unread_certificate(Connection& db) {
  return db.all("SELECT id FROM scopes WHERE certificate_expires_at IS NULL ORDER BY id", {}, &Row::scope);
}

void remember_public_key(Connection& db, ScopeId scope, std::string_view der) {
  db.execute("INSERT INTO public_keys (scope, public_key) VALUES ($1, $2) ON CONFLICT DO NOTHING", {scope, Blob{der}});
}

std::vector<std::string> public_keys(Connection& db, ScopeId scope) {
  return db.all("SELECT public_key FROM public_keys WHERE scope = $1", {scope}, &Row::blob);
}

}  // namespace sudte::store
