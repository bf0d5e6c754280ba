#include "operations/records/backup.hpp"

#include <fstream>

#include "base/files.hpp"
#include "operations/failure.hpp"
#include "operations/records/draft_file.hpp"
#include "store/backends/sqlite.hpp"
#include "store/sql/schema.hpp"
#include "store/upkeep/closure.hpp"
#include "store/upkeep/condition.hpp"
#include "store/upkeep/last_backup.hpp"
#include "store/upkeep/whole_tables.hpp"

namespace sudte::operations {
namespace {

constexpr std::string_view kDigestSetting = "backup_digest";
constexpr std::string_view kTakenAtSetting = "backup_taken_at";
constexpr int64_t kMebibyte = 1 << 20;

int64_t write_backup(store::Connection& source, const DraftFile& draft, Instant now, const BackupWatcher& watcher) {
  constexpr int kPagesAtATime = 16;
  int pages = 0;
  const auto meter = [&](std::string_view stage) {
    return [&, stage](int64_t done, int64_t total) {
      if (++pages % kPagesAtATime == 0) draft.write_back();
      watcher(stage, done, total);
    };
  };
  const auto copy = store::open_sqlite(draft.path());
  store::keep_in_one_file(*copy);
  must(store::migrate(*copy));
  return store::transact(*copy, store::kSchemaScope, [&] {
    source.begin_snapshot();
    const int64_t rows = store::copy_tables(source, *copy, meter("Copying rows"));
    source.commit();
    store::write_setting(*copy, kDigestSetting, store::digest_tables(*copy, meter("Reading rows back")));
    store::write_setting(*copy, kTakenAtSetting, rfc3339(now));
    store::set_last_backup_at(*copy, now);
    store::set_closure(*copy, store::Closure::kBackup);
    return rows;
  });
}

bool record_backup(store::Connection& source, Instant taken_at) try {
  store::transact(source, store::kNoScope, [&] { store::set_last_backup_at(source, taken_at); });
  return true;
} catch (const store::Unavailable&) {
  return false;
}

void copy_bytes(const std::filesystem::path& from, const std::filesystem::path& to, Progress& progress) {
  if (std::filesystem::is_directory(from)) give_up(from.string(), " is a folder, and a backup is one file");
  std::ifstream input(from, std::ios::binary);
  if (!input) give_up("cannot read ", from.string(), ": ", last_system_error());
  const auto total = static_cast<int64_t>(std::filesystem::file_size(from)) / kMebibyte + 1;
  std::ofstream output(to, std::ios::binary);
  std::string piece(kMebibyte, '\0');
  for (int64_t done = 0; input && output; ++done) {
    progress.show("Copying MiB", done, total);
    input.read(piece.data(), kMebibyte);
    output.write(piece.data(), input.gcount());
  }
  if (input.bad()) give_up("cannot read ", from.string(), ": ", last_system_error());
  output.close();
  if (!output) give_up("cannot write ", to.string(), ": ", last_system_error());
}

UnpackedBackup open_checked(const std::filesystem::path& copy, Progress& progress) {
  auto db = store::open_sqlite(copy);
  store::keep_in_one_file(*db);
  if (store::closure_of(*db) != store::Closure::kBackup) {
    give_up("`sudte backup` did not make this file: for a copy of a data folder, use `sudte restore --in-place`");
  }
  progress.show("Checking the file");
  if (const auto damage = store::structural_damage(*db); !damage.empty()) throw store::Unavailable(damage.front());
  if (store::digest_tables(*db, progress.meter("Checking rows")) != store::read_setting(*db, kDigestSetting)) {
    throw store::Unavailable("its records are not those that were written");
  }
  std::string taken_at = store::read_setting(*db, kTakenAtSetting).value_or("");
  return {std::move(db), std::move(taken_at)};
}

}  // namespace

BackupOutcome back_up(store::Connection& source, const std::filesystem::path& file, Instant now,
                      const BackupWatcher& watcher) try {
  if (std::filesystem::exists(file)) give_up(file.string(), " exists already: a backup never replaces a file");
  DraftFile draft(file);
  const int64_t rows = write_backup(source, draft, now, watcher);
  draft.publish();
  return {rows, record_backup(source, now)};
} catch (const store::Unavailable& cause) {
  give_up("no backup was written to ", file.string(), ": ", cause.what());
}

UnpackedBackup unpack_backup(const std::filesystem::path& file, const std::filesystem::path& copy, Progress& progress) {
  copy_bytes(file, copy, progress);
  UnpackedBackup backup;
  try {
    backup = open_checked(copy, progress);
  } catch (const store::Unavailable& cause) {
    give_up(file.string(), " is damaged, or is not a backup: ", cause.what());
  }
  must(store::migrate(*backup.db));
  store::set_closure(*backup.db, std::nullopt);
  return backup;
}

}  // namespace sudte::operations
