#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/storage.hpp"
#include "operations/records/migration.hpp"

namespace sudte::cli {
namespace {

void migrate_records(const store::Location& location) {
  if (location.folder.empty() || location.postgres_url.empty()) {
    throw std::runtime_error("say from where and to where: --data DIR --database URL");
  }
  check_location(location);
  const SystemClock clock;
  operations::Progress progress(clock);
  const int64_t rows = operations::move_to_postgres(location, clock.now(), progress);
  progress.print(concat("Moved ", std::to_string(rows), " rows to PostgreSQL. ", location.sqlite_file().string(),
                        " can no longer be served."));
  progress.print(
      "From now on give --database to every command. The master key stays the same, and each node needs it.");
}

}  // namespace

void add_migrate(CLI::App& program) {
  const auto location = std::make_shared<store::Location>();
  CLI::App& command =
      *program.add_subcommand("migrate", "Move the records of --data to the empty PostgreSQL of --database");
  add_storage_options(command, *location);
  command.callback([location] { migrate_records(*location); });
}

}  // namespace sudte::cli
