#include "operations/records/backup.hpp"

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/storage.hpp"

namespace sudte::cli {
namespace {

struct BackupOptions {
  store::Location location;
  std::string file;
};

void make_backup(const BackupOptions& options) {
  const SystemClock clock;
  operations::Progress progress(clock);
  const operations::BackupOutcome outcome = operations::back_up(
      *open_database(options.location), options.file, clock.now(),
      [&](std::string_view stage, int64_t done, int64_t total) { progress.show(stage, done, total); });
  progress.print(concat("Wrote ", std::to_string(outcome.rows), " rows to ", options.file, "."));
  if (!outcome.is_recorded)
    progress.print("The store takes no writes, so `sudte doctor` will not know of this backup.");
  progress.print(
      "The master key is not inside, and a restore needs it: keep a copy of master.key, or of SUDTE_MASTER_KEY, "
      "somewhere else.");
}

}  // namespace

void add_backup(CLI::App& program) {
  const auto options = std::make_shared<BackupOptions>();
  CLI::App& command = *program.add_subcommand("backup", "Copy all records to one file. It works while serving");
  add_storage_options(command, options->location);
  command.add_option("file,--file", options->file, "The file to write. It must not exist")
      ->type_name("FILE")
      ->required();
  command.callback([options] { make_backup(*options); });
}

}  // namespace sudte::cli
