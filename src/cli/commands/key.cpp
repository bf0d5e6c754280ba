#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/storage.hpp"
#include "engine/accounts/api_keys.hpp"

namespace sudte::cli {
namespace {

struct KeyOptions {
  store::Location location;
  ScopeChoice scope;
  std::string label;
  bool read_only = false;
  std::string key;
};

void create_key(const KeyOptions& options) {
  if (!is_utf8(options.label)) throw std::runtime_error("--label is not UTF-8");
  const auto db = open_database(options.location);
  const store::Scope scope = chosen_scope(*db, options.scope);
  SystemRandom random;
  const engine::NewApiKey key = store::transact(*db, scope.id, [&] {
    return engine::add_api_key(*db, scope, options.label, options.read_only, SystemClock().now(), random);
  });
  print(Json::object({{"id", key.record.id},
                      {"api_key", key.secret},
                      {"environment", store::kEnvironmentName(scope.environment)},
                      {"read_only", key.record.read_only}}));
}

void revoke_key(const KeyOptions& options) {
  const auto db = open_database(options.location);
  const std::string_view key = trimmed(options.key);
  const auto id = store::transact(*db, store::kAccountsScope, [&] {
    return store::revoke_api_key(*db, key, engine::api_key_hash(key), SystemClock().now());
  });
  if (!id) throw std::runtime_error("there is no such API key: `sudte account list` shows their ids");
  print(Json::object({{"id", *id}, {"revoked", true}}));
}

}  // namespace

void add_key(CLI::App& program) {
  const auto options = std::make_shared<KeyOptions>();
  CLI::App& key = *program.add_subcommand("key", "Create or revoke API keys")->require_subcommand(1);

  CLI::App& create = *key.add_subcommand("create", "Print a new API key. It is shown only this once");
  add_storage_options(create, options->location);
  add_scope_options(create, options->scope);
  create.add_option("--label", options->label, "Whose key it is");
  create.add_flag("--read-only", options->read_only, "It can only GET, as an accountant needs");
  create.callback([options] { create_key(*options); });

  CLI::App& revoke = *key.add_subcommand("revoke", "Stop an API key at once, on every node");
  add_storage_options(revoke, options->location);
  revoke.add_option("key,--key", options->key, "The key itself, or its id")->required();
  revoke.callback([options] { revoke_key(*options); });
}

}  // namespace sudte::cli
