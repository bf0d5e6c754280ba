#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "fiscal/catalogs.hpp"
#include "signing/vault.hpp"
#include "store/database.hpp"
#include "store/tables/accounts.hpp"

// How commands find the records, the master key, an account and the catalogs.
namespace sudte::cli {

// --data and --database.
void add_storage_options(CLI::App& command, store::Location& location);

enum class IfMissing { kFail, kCreate };

// That it names a store at all.
void check_location(const store::Location& location);
std::unique_ptr<store::Connection> open_database(const store::Location& location,
                                                 IfMissing if_missing = IfMissing::kFail);
// Not yet tried on any records.
Result<signing::Vault> find_master_key(const store::Location& location, IfMissing if_missing = IfMissing::kFail);
// The key that opens the stored secrets.
Result<signing::Vault> unlock_records(const store::Location& location, store::Connection& db,
                                      IfMissing if_missing = IfMissing::kFail);
// Likewise. One is made only while there are none.
signing::Vault open_master_key(const store::Location& location, store::Connection& db);

struct ScopeChoice {
  std::string account;  // Empty if there is only one.
  std::string environment;
};

// --account and --environment.
void add_scope_options(CLI::App& command, ScopeChoice& choice);
store::Account chosen_account(store::Connection& db, const std::string& name);
store::Scope chosen_scope(store::Connection& db, const ScopeChoice& choice);

// --catalogs.
void add_catalogs_option(CLI::App& command, std::string& folder);
// The built-in catalogs, with the rows of the folder's files. Each file is named after its catalog.
fiscal::Catalogs load_catalogs(const std::string& folder);

}  // namespace sudte::cli
