#include "operations/records/restoration.hpp"

#include "engine/accounts/credentials.hpp"
#include "operations/failure.hpp"
#include "operations/records/backup.hpp"
#include "operations/records/draft_file.hpp"
#include "operations/records/migration.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/jobs.hpp"
#include "store/upkeep/audit.hpp"

namespace sudte::operations {
namespace {

namespace fs = std::filesystem;

// Stands for a correction made after the backup. With it among the strays, a seal that MH turns out to hold is not
// taken for granted to be of the content on record: the document asks for attention.
constexpr int kLostRevision = 0;
constexpr int64_t kDoubtsPerPage = 200;

// Nothing if the document was finished.
std::optional<lifecycle::State> in_doubt(lifecycle::State state) {
  if (state.invalidating()) {
    state.invalidation->in_flight = true;
  } else if (lifecycle::is_pending(state.status) || (state.status == lifecycle::Status::kRejected && state.live)) {
    state.strays.insert({kLostRevision, state.revision});
  } else {
    return std::nullopt;
  }
  return state;
}

int64_t doubt_unfinished(store::Connection& db, Instant now) {
  int64_t doubtful = 0;
  for (auto page = store::documents_with_jobs(db, "", kDoubtsPerPage); !page.empty();
       page = store::documents_with_jobs(db, page.back().id, kDoubtsPerPage)) {
    for (const store::Document& document : page) {
      const auto state = in_doubt(document.state);
      if (!state) continue;
      store::Document after = document;
      after.state = *state;
      if (!store::update_document(db, document, after)) give_up(document.id, " changed during the restore");
      store::save_job(db, {document.id, document.scope, store::lane_name(store::JobKind::kBacklog, document.scope)},
                      now);
      ++doubtful;
    }
  }
  return doubtful;
}

int64_t distrust_records(store::Connection& db, const signing::Vault& vault, Instant now) {
  or_give_up(engine::check_master_key(db, vault));
  return store::transact(db, store::kAccountsScope, [&] {
    store::mark_restored(db, local_year(now));
    return doubt_unfinished(db, now);
  });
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
    return db && store::all_accounts(**db).empty();
  };
  // SQLite would apply a log that was left behind to the restored file.
  if ((fs::exists(file) && !is_blank()) || fs::exists(file.string() + "-wal")) {
    give_up(location.folder.string(), " holds records already, and they are never replaced: restore into another ",
            "folder, or move its sudte.db* files away");
  }
}

Restoration restore_to_sqlite(const fs::path& file, const store::Location& location, const signing::Vault& vault,
                              Instant now, Progress& progress) {
  const store::FolderLock lock = lock_for_restore(location.folder);
  require_no_records(location);
  DraftFile draft(location.sqlite_file());
  UnpackedBackup backup = unpack_backup(file, draft.path(), progress);
  const int64_t doubtful = distrust_records(*backup.db, vault, now);
  backup.db.reset();
  require_no_records(location);
  fs::remove(location.sqlite_file());
  draft.publish();
  return {backup.taken_at, doubtful};
}

Restoration restore_to_postgres(const fs::path& file, const store::Location& location, const signing::Vault& vault,
                                Instant now, Progress& progress) {
  const auto target = or_give_up(store::connect(location));
  const DraftFile scratch((location.folder.empty() ? fs::temp_directory_path() : location.folder) / "sudte.db");
  const UnpackedBackup backup = unpack_backup(file, scratch.path(), progress);
  const int64_t doubtful = distrust_records(*backup.db, vault, now);
  fill_postgres(*backup.db, *target, now, progress, [] {});
  return {backup.taken_at, doubtful};
}

}  // namespace

Restoration restore_backup(const fs::path& file, const store::Location& location, const signing::Vault& vault,
                           Instant now, Progress& progress) {
  if (!location.folder.empty()) fs::create_directories(location.folder);
  const auto restore = location.postgres_url.empty() ? restore_to_sqlite : restore_to_postgres;
  return restore(file, location, vault, now, progress);
}

Restoration restore_in_place(const store::Location& location, store::Connection& db, const signing::Vault& vault,
                             Instant now) {
  std::optional<store::FolderLock> lock;
  if (location.postgres_url.empty()) {
    lock = lock_for_restore(location.folder);
  } else {
    require_no_nodes(db, now);
  }
  return {.doubtful_documents = distrust_records(db, vault, now)};
}

}  // namespace sudte::operations
