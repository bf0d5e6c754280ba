#include "cli/commands/commands.hpp"
#include "cli/storage.hpp"
#include "operations/records/restoration.hpp"
#include "operations/records/stopped_sequences.hpp"

namespace sudte::cli {
namespace {

struct RestoreOptions {
  store::Location location;
  std::string file;
  bool in_place = false;
};

void print_next_steps(const store::Location& location, const operations::Restoration& done, int year,
                      operations::Progress& progress) {
  progress.print(done.taken_at.empty() ? "The records are marked as restored."
                                       : concat("Restored the backup of ", done.taken_at, "."));
  progress.print(concat("Unfinished documents, which MH is asked about before anything is sent: ",
                        std::to_string(done.doubtful_documents), "."));
  progress.print(
      "Later sales, invalidations and revocations of API keys are not here. A till that repeats such a sale would "
      "issue it twice.\n\n"
      "Issuing answers 503 until the next numbers are set. N is one more than the highest number that MH, or a "
      "customer, holds:\n");
  const auto db = open_database(location);
  for (const operations::AccountScope& owner : operations::all_scopes(*db)) {
    for (const auto& sequence : operations::stopped_sequences(*db, location, owner, year)) {
      progress.print("  " + sequence.command);
    }
  }
}

void restore_records(const RestoreOptions& options) {
  if (options.file.empty() && !options.in_place) throw std::runtime_error("say which backup: sudte restore FILE");
  const store::Location& location = options.location;
  check_location(location);
  const signing::Vault vault = must(find_master_key(location).map_error([](const Error& error) {
    return Error{error.message + ". A restore needs the key that the records were made with"};
  }));
  const SystemClock clock;
  const Instant now = clock.now();
  operations::Progress progress(clock);
  const operations::Restoration done =
      options.in_place ? operations::restore_in_place(location, *open_database(location), vault, now)
                       : operations::restore_backup(options.file, location, vault, now, progress);
  print_next_steps(location, done, local_year(now), progress);
}

}  // namespace

void add_restore(CLI::App& program) {
  const auto options = std::make_shared<RestoreOptions>();
  CLI::App& command =
      *program.add_subcommand("restore", "Load a backup into an empty store. Issuing then waits for `sequence set`");
  add_storage_options(command, options->location);
  CLI::Option* file = command.add_option("file,--file", options->file, "What `sudte backup` wrote")->type_name("FILE");
  command
      .add_flag("--in-place", options->in_place,
                "The records are already back, from a disk snapshot, pg_restore or a standby that was behind")
      ->excludes(file);
  command.callback([options] { restore_records(*options); });
}

}  // namespace sudte::cli
