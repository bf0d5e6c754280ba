#include <cstdlib>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/commands/commands.hpp"
#include "cli/storage.hpp"
#include "engine/accounts/master_key.hpp"
#include "operations/records/key_rotation.hpp"
#include "signing/master_key.hpp"

namespace sudte::cli {
namespace {

// From a variable, since every user of a machine can read a command's arguments.
std::optional<signing::Vault> new_key_given() {
  const auto value_of = [](const char* name) { return trimmed(secure_getenv(name) ? secure_getenv(name) : ""); };
  const std::string_view given = value_of("SUDTE_NEW_MASTER_KEY");
  if (given.empty() != value_of("SUDTE_MASTER_KEY").empty()) {
    throw std::runtime_error(
        given.empty()
            ? "the master key is in SUDTE_MASTER_KEY: give the new one in SUDTE_NEW_MASTER_KEY, and keep a copy of it"
            : "SUDTE_NEW_MASTER_KEY goes with SUDTE_MASTER_KEY. A key in a file is replaced without it");
  }
  if (given.empty()) return std::nullopt;
  return must(signing::vault_from_text(given, "SUDTE_NEW_MASTER_KEY"));
}

void rotate_key(const store::Location& location) {
  const auto db = open_database(location);
  const std::optional<signing::Vault> given = new_key_given();
  auto unlocked = unlock_records(location, *db);
  // The same command may be run again, whether or not it had got as far as its commit.
  if (auto with_new = given ? engine::unlock(*db, *given) : failure("")) {
    if (unlocked) throw std::runtime_error("SUDTE_NEW_MASTER_KEY is the key that the records have now");
    unlocked = std::move(with_new);
  }
  const operations::Rotation rotation =
      operations::rotate_master_key(location, *db, must(unlocked), given, SystemClock());
  print(Json::object({{"secrets", rotation.secrets}, {"old_key_file", Json::or_null(rotation.retired_file.string())}}));
}

}  // namespace

void add_master_key(CLI::App& program) {
  const auto location = std::make_shared<store::Location>();
  CLI::App& command =
      *program.add_subcommand("master-key", "Replace the key that encrypts the stored secrets")
           ->require_subcommand(1)
           ->add_subcommand("rotate", "Encrypt every secret again under a new key. Stop every node first");
  command.footer(
      "Older backups still need the old key. With SUDTE_MASTER_KEY, give the new key in SUDTE_NEW_MASTER_KEY.");
  add_storage_options(command, *location);
  command.callback([location] { rotate_key(*location); });
}

}  // namespace sudte::cli
