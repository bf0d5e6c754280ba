#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/random.hpp"
#include "engine/accounts/account_file.hpp"

// How accounts are stored. It works while servers run, and they see the change with their next request.
namespace sudte::engine {

struct Registry {
  store::Connection& db;
  const signing::Vault& vault;
  const Clock& clock;
  Random& random;
};

struct Registered {
  AccountId account_id;
  std::map<store::Environment, std::string> api_keys;  // One for each environment that is new.
  std::vector<store::ScopeId> scopes;
  Json audit_detail;  // The names of what changed.
};

// The first environment that is new to the account and lacks a credential.
const AccountFile::Environment* incomplete_environment(const AccountFile& file,
                                                       const std::vector<store::Scope>& scopes);

// Locks the account's scopes, and gives it as it then is.
store::Account lock_account(store::Connection& db, const AccountId& id);

// For an account that is locked, or with none makes one. A new environment needs a write of store::kAccountsScope.
// An environment that the file leaves out
// stays as it is, and none may be incomplete.
Registered save_account_file(const Registry& registry, const AccountFile& file, std::optional<store::Account> account);

// For commands: each is a write of its own. An update is of the account with the file's NIT.
[[nodiscard]] Result<Registered> create_account(const Registry& registry, const AccountFile& file);
[[nodiscard]] Result<Registered> update_account(const Registry& registry, const AccountFile& file);

// Notes the expiry of the certificates that an earlier format stored.
void read_certificate_expiries(store::Connection& db, const signing::Vault& vault);

}  // namespace sudte::engine
