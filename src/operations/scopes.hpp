#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "hacienda/ministry.hpp"
#include "store/tables/accounts.hpp"

namespace sudte::operations {

// One environment of one account.
struct AccountScope {
  std::string_view environment() const { return store::kEnvironmentName(scope.environment); }
  std::string name() const { return concat(account.nit, " ", environment()); }
  hacienda::Credential credential(std::string api_password = {}) const {
    return {scope.environment == store::Environment::kProduction, account.nit, std::move(api_password)};
  }

  store::Account account;
  store::Scope scope;
};

inline std::vector<AccountScope> all_scopes(store::Connection& db) {
  std::vector<AccountScope> scopes;
  for (store::Account& account : store::all_accounts(db)) {
    account.logo = {};
    for (store::Scope& scope : store::scopes_of(db, account.id)) scopes.push_back({account, std::move(scope)});
  }
  return scopes;
}

}  // namespace sudte::operations
