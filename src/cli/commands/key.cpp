#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/commands/commands.hpp"
#include "cli/storage.hpp"
#include "engine/accounts/account_file.hpp"
#include "engine/accounts/api_keys.hpp"
#include "engine/accounts/audit.hpp"

namespace sudte::cli {
namespace {

struct KeyOptions {
  store::Location location;
  ScopeChoice scope;
  std::map<std::string, std::string> members;  // As POST /v1/keys names them.
  bool read_only = false;
  std::string key;
};

store::ApiKey wanted_key(const KeyOptions& options, const fiscal::Issuer& issuer) {
  Json request = Json::object();
  for (const auto& [name, value] : options.members) {
    if (!is_utf8(value)) throw std::runtime_error(concat("--", name, " is not UTF-8"));
    if (!value.empty()) request.add(name, value);
  }
  fiscal::FaultLog log;
  fiscal::Reader reader(request, log);
  store::ApiKey key = engine::read_key_request(reader, issuer, SystemClock().now());
  if (!log.empty()) throw std::runtime_error(engine::faults_text(log.faults()));
  if (options.read_only) key.role = store::Role::kReadOnly;
  key.has_read_only_flag = options.read_only;
  return key;
}

// With no scope, it is an operator's.
Json store_key(store::Connection& db, const store::Scope* scope, const store::ApiKey& wanted) {
  SystemRandom random;
  const Instant now = SystemClock().now();
  const engine::NewApiKey key = store::transact(db, scope ? scope->id : store::kAccountsScope, [&] {
    engine::NewApiKey made = engine::add_api_key(db, scope, wanted, now, random);
    engine::record_command(db, {made.record.scope},
                           {now, "key.create", {}, made.record.id.text(), engine::audit_detail_of(made.record, scope)});
    return made;
  });
  Json view = engine::view_of(key.record);
  view.add("api_key", key.secret);
  return view;
}

void create_key(const KeyOptions& options) {
  const auto db = open_database(options.location);
  const store::Scope scope = chosen_scope(*db, options.scope);
  const store::ApiKey wanted =
      wanted_key(options, fiscal::issuer_from_stored(chosen_account(*db, scope.account_id.text()).profile));
  Json view = store_key(*db, &scope, wanted);
  view.add({{"environment", store::kEnvironmentName(scope.environment)},
            {"read_only", wanted.role == store::Role::kReadOnly}});
  print(view);
}

// It may be the first thing that a new gateway gets.
void create_operator_key(const KeyOptions& options) {
  const store::ApiKey wanted = wanted_key(options, {});
  const auto db = open_database(options.location, IfMissing::kCreate);
  print(store_key(*db, nullptr, wanted));
}

void list_operator_keys(const KeyOptions& options) {
  Json::Array views;
  for (const store::ApiKey& key : store::api_keys_of(*open_database(options.location), store::kAccountsScope))
    views.push_back(engine::view_of(key));
  print(views);
}

void revoke_key(const KeyOptions& options) {
  const auto db = open_database(options.location);
  const std::string_view given = trimmed(options.key);
  const auto key = store::find_api_key(*db, given, engine::api_key_hash(given));
  if (!key)
    throw std::runtime_error(
        "there is no such API key: `sudte account list` and `sudte operator-key list` show their ids");
  const auto scope = store::find_scope(*db, key->scope);
  const Instant now = SystemClock().now();
  store::transact(*db, key->scope, [&] {
    store::revoke_api_key(*db, key->id, now);
    engine::record_command(
        *db, {key->scope},
        {now, "key.revoke", {}, key->id.text(), engine::audit_detail_of(*key, scope ? &*scope : nullptr)});
  });
  print(Json::object({{"id", key->id}, {"revoked", true}}));
}

// Gives `create`.
CLI::App& add_create_and_revoke(CLI::App& group, const std::shared_ptr<KeyOptions>& options) {
  CLI::App& create = *group.add_subcommand("create", "Print a new key. It is shown only this once");
  add_storage_options(create, options->location);
  create.add_option("--label", options->members["label"], "Whose key it is");
  create.add_option("--expires-at", options->members["expires_at"], "Its last day, or an RFC 3339 time")
      ->type_name("DATE");

  CLI::App& revoke = *group.add_subcommand("revoke", "Stop a key at once, on every node");
  add_storage_options(revoke, options->location);
  revoke.add_option("key,--key", options->key, "The key itself, or its id")->required();
  revoke.callback([options] { revoke_key(*options); });
  return create;
}

}  // namespace

void add_key(CLI::App& program) {
  const auto options = std::make_shared<KeyOptions>();
  CLI::App& create = add_create_and_revoke(
      *program.add_subcommand("key", "Create or revoke an account's API keys")->require_subcommand(1), options);
  add_scope_options(create, options->scope);
  CLI::Option* role =
      create.add_option("--role", options->members["role"], "owner (the default), till, accountant or read_only");
  create.add_option("--establishment", options->members["establishment"],
                    "It issues and reads only there, such as S001");
  create.add_option("--point-of-sale", options->members["point_of_sale"], "Likewise, such as P001");
  create
      .add_flag("--read-only", options->read_only, "Like --role read_only, but its refusals have the code solo-lectura")
      ->excludes(role);
  create.callback([options] { create_key(*options); });
}

void add_operator_key(CLI::App& program) {
  const auto options = std::make_shared<KeyOptions>();
  CLI::App& group =
      *program.add_subcommand("operator-key", "Create, list or revoke the keys that administer every account")
           ->require_subcommand(1);
  add_create_and_revoke(group, options).callback([options] { create_operator_key(*options); });
  CLI::App& list = *group.add_subcommand("list", "Show each one, and when it was last used");
  add_storage_options(list, options->location);
  list.callback([options] { list_operator_keys(*options); });
}

}  // namespace sudte::cli
