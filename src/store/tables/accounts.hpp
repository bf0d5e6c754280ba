#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/enum_names.hpp"
#include "base/json.hpp"
#include "fiscal/codes.hpp"
#include "store/sql/connection.hpp"

namespace sudte::store {

enum class Environment { kTest, kProduction };
inline constexpr auto kEnvironmentName = enum_names<Environment>("test", "production");

struct Account {
  AccountId id;
  Nit nit;
  Json profile;  // All that is not secret.
  int numbering = 0;
  std::string logo;
  int64_t version = 1;  // Grows with any change to the account or its scopes, so that nodes know to read them again.
  Instant created_at;
  std::optional<Instant> suspended_at;
};

struct Scope {
  ScopeId id{};
  AccountId account_id;
  Environment environment = Environment::kTest;
  std::string credentials;  // Encrypted.
  std::optional<Instant> certificate_expires_at;
};

void save_account(Connection& db, const Account& account);
// What a search by name, NIT or NRC looks in.
std::string account_search_text(const Json& profile);
// By id or by NIT.
std::optional<Account> find_account(Connection& db, std::string_view name);
// Without their logos.
std::vector<Account> all_accounts(Connection& db);
bool has_accounts(Connection& db);
int64_t account_version(Connection& db, ScopeId scope);

// By the establishment's code. They take the place of all that the account had, but an empty one stays as it is.
void save_establishment_logos(Connection& db, const AccountId& account_id,
                              const std::map<std::string, std::string>& logos);
std::optional<std::string> establishment_logo(Connection& db, const AccountId& account_id,
                                              std::string_view establishment);

// Call it in a transaction of kAccountsScope.
ScopeId next_scope_id(Connection& db);
void save_scope(Connection& db, const Scope& scope);
std::optional<Scope> find_scope(Connection& db, ScopeId id);
std::vector<Scope> scopes_of(Connection& db, const AccountId& account_id);
// Those of an earlier format, until they are saved again.
std::vector<ScopeId> scopes_with_unread_certificate(Connection& db);

void remember_public_key(Connection& db, ScopeId scope, std::string_view der);
std::vector<std::string> public_keys(Connection& db, ScopeId scope);

}  // namespace sudte::store
