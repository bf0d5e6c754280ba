#include "cli/storage.hpp"

#include <cstdlib>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "engine/accounts/credentials.hpp"
#include "engine/accounts/master_key.hpp"
#include "engine/accounts/registry.hpp"
#include "operations/records/key_rotation.hpp"
#include "signing/master_key.hpp"

namespace sudte::cli {

void add_storage_options(CLI::App& command, store::Location& location) {
  with_variable(command.add_option("--data", location.folder, "Folder of the SQLite database and the master key"))
      ->type_name("DIR");
  with_variable(
      command.add_option("--database", location.postgres_url,
                         "postgresql://… in place of SQLite. The master key is in --data or SUDTE_MASTER_KEY"))
      ->type_name("URL");
}

void check_location(const store::Location& location) {
  const std::string& url = location.postgres_url;
  if (!url.empty() && !url.starts_with("postgresql://") && !url.starts_with("postgres://")) {
    throw std::runtime_error("--database must be a URL that starts with postgresql://");
  }
  if (url.empty() && location.folder.empty()) throw std::runtime_error("say where the records are: --data DIR");
}

std::unique_ptr<store::Connection> open_database(const store::Location& location, IfMissing if_missing) {
  check_location(location);
  if (location.postgres_url.empty() && !std::filesystem::exists(location.sqlite_file())) {
    if (if_missing == IfMissing::kFail) {
      throw std::runtime_error(
          concat(location.folder.string(), " holds no database: `sudte account create` makes one"));
    }
    std::filesystem::create_directories(location.folder);
  }
  auto db = must(store::connect(location));
  if (!location.folder.empty()) operations::finish_rotation(location.folder, *db, SystemClock().now());
  return db;
}

Result<signing::Vault> find_master_key(const store::Location& location, IfMissing if_missing) {
  const char* given = secure_getenv("SUDTE_MASTER_KEY");
  if (!given && location.folder.empty()) {
    return failure("say where the master key is: --data DIR, or the variable SUDTE_MASTER_KEY");
  }
  return signing::open_vault(location.folder, given ? std::optional<std::string>(given) : std::nullopt,
                             if_missing == IfMissing::kCreate);
}

Result<signing::Vault> unlock_records(const store::Location& location, store::Connection& db, IfMissing if_missing) {
  return find_master_key(location, if_missing).and_then([&](const signing::Vault& vault) {
    return engine::unlock(db, vault);
  });
}

signing::Vault open_master_key(const store::Location& location, store::Connection& db) {
  const auto unlocked = unlock_records(location, db, store::has_accounts(db) ? IfMissing::kFail : IfMissing::kCreate);
  const signing::Vault vault = must(unlocked);
  engine::read_certificate_expiries(db, vault);
  return vault;
}

void add_scope_options(CLI::App& command, ScopeChoice& choice) {
  command.add_option("--account", choice.account, "Its id or its NIT. Needed if there are several")->type_name("ID");
  command.add_option("--environment", choice.environment, "Needed if the account has both")
      ->transform(CLI::IsMember({"test", "production"}, CLI::ignore_case));
}

store::Account chosen_account(store::Connection& db, const std::string& name) {
  if (name.empty()) {
    std::vector<store::Account> accounts = store::all_accounts(db);
    if (accounts.size() == 1) return std::move(accounts.front());
    throw std::runtime_error(accounts.empty() ? "there is no account: `sudte account create` makes one"
                                              : "there are several accounts: choose one with --account");
  }
  std::string plain = lower_case(name);
  std::erase_if(plain, [](char character) { return character == '-' || character == ' '; });
  auto account = store::find_account(db, plain);
  if (!account) throw std::runtime_error(concat("no account has the id or NIT ", name, ": see `sudte account list`"));
  return std::move(*account);
}

store::Scope chosen_scope(store::Connection& db, const ScopeChoice& choice) {
  std::vector<store::Scope> scopes = store::scopes_of(db, chosen_account(db, choice.account).id);
  std::erase_if(scopes, [&](const store::Scope& scope) {
    return !choice.environment.empty() && store::kEnvironmentName(scope.environment) != choice.environment;
  });
  if (scopes.size() == 1) return std::move(scopes.front());
  throw std::runtime_error(
      scopes.empty() ? concat("the account has no ", choice.environment, " environment: `sudte account update` adds it")
                     : "the account has two environments: choose with --environment test or production");
}

void add_catalogs_option(CLI::App& command, std::string& folder) {
  with_variable(
      command.add_option("--catalogs", folder, "Folder of files that add rows to MH's catalogs, such as units.csv"))
      ->type_name("DIR");
}

fiscal::Catalogs load_catalogs(const std::string& folder) {
  fiscal::Catalogs catalogs = fiscal::Catalogs::builtin();
  if (folder.empty()) return catalogs;
  const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
  for (const std::filesystem::path& file : files) {
    if (file.filename().string().starts_with('.')) continue;
    const auto extended = catalogs.extend(file.stem().string(), must(read_file(file)));
    if (!extended) throw std::runtime_error(concat(file.string(), ": ", extended.error().message));
  }
  return catalogs;
}

}  // namespace sudte::cli
