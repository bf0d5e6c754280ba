#include "operations/records/restoration.hpp"

#include "engine/accounts/credentials.hpp"
#include "engine/accounts/master_key.hpp"
#include "operations/failure.hpp"
#include "operations/records/backup.hpp"
#include "operations/records/draft_file.hpp"
#include "operations/records/migration.hpp"

namespace sudte::operations {
namespace {

namespace fs = std::filesystem;

// Records from before a rotation are brought under the master key of today.
signing::Vault unlock_restored(store::Connection& db, const engine::RestoreOrder& order) {
  for (const signing::Vault& retired : order.retired_keys) {
    if (engine::unlock(db, order.vault)) break;
    if (const auto unlocked = engine::unlock(db, retired))
      engine::change_master_key(db, *unlocked, order.vault, order.now);
  }
  return must(engine::unlock(db, order.vault));
}

int64_t distrust_records(store::Connection& db, const engine::RestoreOrder& given) {
  const signing::Vault vault = unlock_restored(db, given);
  const engine::RestoreOrder order{vault, given.now, given.skip};
  return store::transact(db, store::kAccountsScope, [&] { return engine::mark_as_restored(db, order); });
}

store::FolderLock lock_for_restore(const fs::path& folder) {
  auto lock = store::FolderLock::take(folder);
  if (!lock) give_up("cannot restore into a folder that is in use: ", lock.error().message);
  return std::move(*lock);
}

// A database with no account, as a first start leaves it, is all that a restore may replace.
void require_no_records(const store::Location& location) {
  const fs::path file = location.sqlite_file();
  const auto is_blank = [&] {
    const auto db = store::connect(location);
    return db && !store::has_accounts(**db);
  };
  // SQLite would apply a log that was left behind to the restored file.
  if ((fs::exists(file) && !is_blank()) || fs::exists(file.string() + "-wal")) {
    give_up(location.folder.string(), " holds records already, and they are never replaced: restore into another ",
            "folder, or move its sudte.db* files away");
  }
}

Restoration restore_to_sqlite(const fs::path& file, const store::Location& location, const engine::RestoreOrder& order,
                              Progress& progress) {
  const store::FolderLock lock = lock_for_restore(location.folder);
  require_no_records(location);
  DraftFile draft(location.sqlite_file());
  UnpackedBackup backup = unpack_backup(file, draft.path(), progress);
  const int64_t doubtful = distrust_records(*backup.db, order);
  backup.db.reset();
  require_no_records(location);
  fs::remove(location.sqlite_file());
  draft.publish();
  return {backup.taken_at, doubtful};
}

Restoration restore_to_postgres(const fs::path& file, const store::Location& location,
                                const engine::RestoreOrder& order, Progress& progress) {
  const auto target = must(store::connect(location));
  const DraftFile scratch((location.folder.empty() ? fs::temp_directory_path() : location.folder) / "sudte.db");
  const UnpackedBackup backup = unpack_backup(file, scratch.path(), progress);
  const int64_t doubtful = distrust_records(*backup.db, order);
  fill_postgres(*backup.db, *target, order.now, progress, [] {});
  return {backup.taken_at, doubtful};
}

}  // namespace

Restoration restore_backup(const fs::path& file, const store::Location& location, const engine::RestoreOrder& order,
                           Progress& progress) {
  if (!location.folder.empty()) fs::create_directories(location.folder);
  const auto restore = location.postgres_url.empty() ? restore_to_sqlite : restore_to_postgres;
  return restore(file, location, order, progress);
}

Restoration restore_in_place(const store::Location& location, store::Connection& db,
                             const engine::RestoreOrder& order) {
  std::optional<store::FolderLock> lock;
  if (location.postgres_url.empty()) {
    lock = lock_for_restore(location.folder);
  } else {
    require_no_nodes(db, order.now);
  }
  return {.doubtful_documents = distrust_records(db, order)};
}

}  // namespace sudte::operations
