#include "cli/commands/commands.hpp"
#include "cli/storage.hpp"
#include "engine/accounts/api_keys.hpp"
#include "engine/accounts/registry.hpp"
#include "store/tables/api_keys.hpp"
#include "store/tables/sequences.hpp"

namespace sudte::cli {
namespace {

struct AccountOptions {
  store::Location location;
  std::string file;
  std::string catalogs;
};

using Registration = Result<engine::Registered> (*)(const engine::Registry&, const engine::AccountFile&);

void register_from_file(const AccountOptions& options, IfMissing if_missing, Registration registration) {
  const engine::AccountFile file = must(engine::read_account_file(options.file, load_catalogs(options.catalogs)));
  const auto db = open_database(options.location, if_missing);
  const signing::Vault vault = open_master_key(options.location, *db);
  const SystemClock clock;
  SystemRandom random;
  const engine::Registered registered = must(registration({*db, vault, clock, random}, file));
  Json keys = Json::object();
  for (const auto& [environment, secret] : registered.api_keys) keys.add(store::kEnvironmentName(environment), secret);
  print(Json::object({{"id", registered.account_id}, {"api_keys", std::move(keys)}}));
}

Json environment_view(store::Connection& db, store::ScopeId scope) {
  Json::Array keys;
  for (const store::ApiKey& key : store::api_keys_of(db, scope)) {
    keys.push_back(engine::view_of(key));
    keys.back().add("read_only", key.role == store::Role::kReadOnly);
  }
  Json::Array sequences;
  for (const store::Sequence& sequence : store::sequences_of(db, scope)) {
    sequences.push_back(Json::object(
        {{"year", sequence.year}, {"series", Json::or_null(sequence.series)}, {"next", sequence.last_number + 1}}));
  }
  return Json::object({{"api_keys", std::move(keys)}, {"sequences", std::move(sequences)}});
}

void list_accounts(const store::Location& location) {
  const auto db = open_database(location);
  Json::Array accounts;
  for (const store::Account& account : store::all_accounts(*db)) {
    Json environments = Json::object();
    for (const store::Scope& scope : store::scopes_of(*db, account.id)) {
      environments.add(store::kEnvironmentName(scope.environment), environment_view(*db, scope.id));
    }
    accounts.push_back(Json::object({{"id", account.id},
                                     {"nit", account.nit},
                                     {"name", account.profile["issuer"]["name"]},
                                     {"numbering", account.profile["numbering"]},
                                     {"suspended", account.suspended_at.has_value()},
                                     {"environments", std::move(environments)}}));
  }
  print(accounts);
}

}  // namespace

void add_account(CLI::App& program) {
  const auto options = std::make_shared<AccountOptions>();
  CLI::App& account = *program.add_subcommand("account", "Create, update or list issuers")->require_subcommand(1);
  const auto add_with_file = [&](const std::string& name, const std::string& help) {
    CLI::App* command = account.add_subcommand(name, help);
    add_storage_options(*command, options->location);
    command->add_option("--file", options->file, "account.json. Paths in it are relative to it")
        ->type_name("FILE")
        ->required();
    add_catalogs_option(*command, options->catalogs);
    return command;
  };
  add_with_file("create", "Store an issuer, check its certificates, and print its API keys")->callback([options] {
    register_from_file(*options, IfMissing::kCreate, engine::create_account);
  });
  add_with_file("update", "Change the issuer that has the file's NIT. Credentials left out stay as they are")
      ->callback([options] { register_from_file(*options, IfMissing::kFail, engine::update_account); });

  CLI::App& list = *account.add_subcommand("list", "Show each issuer with its API keys and its next numbers");
  add_storage_options(list, options->location);
  list.callback([options] { list_accounts(options->location); });
}

}  // namespace sudte::cli
