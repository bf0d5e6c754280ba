#include "cli/commands/commands.hpp"
#include "cli/storage.hpp"
#include "operations/records/restoration.hpp"
#include "operations/records/stopped_sequences.hpp"
#include "signing/master_key.hpp"

namespace sudte::cli {
namespace {

struct RestoreOptions {
  store::Location location;
  std::string file;
  bool in_place = false;
  std::string skip;  // As text, because leading zeros would read as octal.
};

std::optional<int64_t> numbers_to_skip(const std::string& text) {
  constexpr int64_t kMostSkipped = 1'000'000'000;
  if (text.empty()) return std::nullopt;
  const auto count = parse_integer(trimmed(text));
  if (!count || *count < 0 || *count > kMostSkipped) {
    throw std::runtime_error("--skip must be a whole number from 0 to 1000000000, in digits alone");
  }
  return count;
}

void print_next_steps(const store::Location& location, const operations::Restoration& done,
                      const engine::RestoreOrder& order, operations::Progress& progress) {
  progress.print(done.taken_at.empty() ? "The records are marked as restored."
                                       : concat("Restored the backup of ", done.taken_at, "."));
  progress.print(concat("Unfinished documents, which MH is asked about before anything is sent: ",
                        std::to_string(done.doubtful_documents), "."));
  progress.print(
      "Later sales, invalidations, suspensions, and revocations of API keys and links are not here. For 30 days MH is "
      "asked about each new sale, and one that it has sealed already gets 409 venta-ya-sellada.\n");
  if (order.skip) {
    progress.print(
        concat("Every sequence has skipped ", std::to_string(*order.skip), " numbers, and issuing can go on."));
    return;
  }
  progress.print(
      "Issuing answers 503 until the next numbers are set. `sudte restore --in-place --skip N` raises them all by N. "
      "Or set each, where N is one more than the highest number that MH, or a customer, holds:\n");
  const auto db = open_database(location);
  for (const operations::AccountScope& owner : operations::all_scopes(*db)) {
    for (const auto& sequence : operations::stopped_sequences(*db, location, owner, local_year(order.now))) {
      progress.print("  " + sequence.command);
    }
  }
}

void restore_records(const RestoreOptions& options) {
  if (options.file.empty() && !options.in_place) throw std::runtime_error("say which backup: sudte restore FILE");
  const store::Location& location = options.location;
  check_location(location);
  const auto db = options.in_place ? open_database(location) : nullptr;
  const signing::Vault vault = must(find_master_key(location).map_error([](const Error& error) {
    return Error{error.message + ". A restore needs the key that the records were made with"};
  }));
  const SystemClock clock;
  const engine::RestoreOrder order{vault, clock.now(), numbers_to_skip(options.skip),
                                   signing::other_vaults(location.folder)};
  operations::Progress progress(clock);
  const operations::Restoration done = options.in_place
                                           ? operations::restore_in_place(location, *db, order)
                                           : operations::restore_backup(options.file, location, order, progress);
  print_next_steps(location, done, order, progress);
}

}  // namespace

void add_restore(CLI::App& program) {
  const auto options = std::make_shared<RestoreOptions>();
  CLI::App& command = *program.add_subcommand(
      "restore", "Load a backup into an empty store. Issuing then needs --skip or `sequence set`");
  add_storage_options(command, options->location);
  CLI::Option* file = command.add_option("file,--file", options->file, "What `sudte backup` wrote")->type_name("FILE");
  command
      .add_flag("--in-place", options->in_place,
                "The records are already back, from a disk snapshot, pg_restore or a standby that was behind")
      ->excludes(file);
  command
      .add_option("--skip", options->skip, "Raise every sequence by N: more than it can have given since the backup")
      ->type_name("N");
  command.callback([options] { restore_records(*options); });
}

}  // namespace sudte::cli
