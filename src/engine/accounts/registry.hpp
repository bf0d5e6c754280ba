#pragma once

#include <map>
#include <string>

#include "base/random.hpp"
#include "engine/accounts/account_file.hpp"

// How commands change accounts. It works while servers run, and they see the change with their next request.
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
};

[[nodiscard]] Result<Registered> create_account(const Registry& registry, const AccountFile& file);
// Of the account with the file's NIT. An environment that the file leaves out stays as it is.
[[nodiscard]] Result<Registered> update_account(const Registry& registry, const AccountFile& file);

}  // namespace sudte::engine
