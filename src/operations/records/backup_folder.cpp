#include "operations/records/backup_folder.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/log.hpp"
#include "base/random.hpp"
#include "operations/failure.hpp"
#include "operations/records/backup.hpp"
#include "operations/records/draft_file.hpp"
#include "store/sql/schema.hpp"

namespace sudte::operations {
namespace {

constexpr std::string_view kSeriesSetting = "backup_series";
constexpr uintmax_t kMostLeftForTheStore = uintmax_t{2} << 30U;
constexpr uintmax_t kLeftOnAnotherDisk = uintmax_t{16} << 20U;

// So that a new, empty store never thins out the backups of the one that was lost.
std::string series_of(store::Connection& db) {
  return store::transact(db, store::kSchemaScope, [&] {
    if (auto stored = store::read_setting(db, kSeriesSetting)) return *stored;
    std::string series = hex(SystemRandom().bytes(4));
    store::write_setting(db, kSeriesSetting, series);
    return series;
  });
}

// Whether the folder may be on the disk of the store. Where PostgreSQL keeps its files is not known.
bool may_hold_store(const std::filesystem::path& folder, const store::Location& location) {
  struct stat backups = {};
  struct stat records = {};
  return !location.postgres_url.empty() || ::stat(folder.c_str(), &backups) != 0 ||
         ::stat(location.folder.c_str(), &records) != 0 || backups.st_dev == records.st_dev;
}

uintmax_t total_bytes(const std::vector<BackupFile>& files) {
  uintmax_t bytes = 0;
  for (const BackupFile& file : files) bytes += file.bytes;
  return bytes;
}

std::string mebibytes_text(uintmax_t bytes) { return concat(std::to_string((bytes >> 20U) + 1), " MiB"); }

}  // namespace

Duration BackupFolder::back_up_if_due(const std::stop_token& stop) {
  if (std::filesystem::create_directories(settings_.folder)) {
    std::filesystem::permissions(settings_.folder, std::filesystem::perms::owner_all);
  }
  const OpenFile lock = must(try_lock_file(settings_.folder / ".backup.lock"));
  if (!lock) return settings_.every;
  if (series_.empty()) series_ = series_of(*must(store::connect(location_)));
  remove_drafts();

  const Instant now = clock_.now();
  // The store may have grown into the room that was left for it.
  remove(backups_to_free(files(), now, shortfall(0)));
  const std::optional<BackupFile> latest = latest_backup(files(), now);
  if (latest && now < latest->taken_at + settings_.every) return latest->taken_at + settings_.every - now;

  make_room(now);
  write(now, stop);
  remove(surplus_backups(files(), now));
  // A backup that takes longer than the interval must not be at work all the time.
  const Duration took = std::max(clock_.now() - now, Duration::zero());
  return std::max(settings_.every - took, std::min(took, settings_.every));
}

std::vector<BackupFile> BackupFolder::files() const {
  std::vector<BackupFile> found;
  for (const auto& entry : std::filesystem::directory_iterator(settings_.folder)) {
    const std::optional<Instant> taken_at = time_of_backup(entry.path().filename().string(), series_);
    if (taken_at && entry.is_regular_file()) found.push_back({*taken_at, entry.file_size()});
  }
  std::ranges::sort(found, {}, &BackupFile::taken_at);
  return found;
}

std::filesystem::path BackupFolder::path_of(Instant taken_at) const {
  return settings_.folder / backup_name(taken_at, series_);
}

void BackupFolder::remove(const std::vector<BackupFile>& unwanted) const {
  for (const BackupFile& file : unwanted) std::filesystem::remove(path_of(file.taken_at));
}

// Only the holder of the lock writes one, so these are of a run that was killed.
void BackupFolder::remove_drafts() const {
  for (const auto& entry : std::filesystem::directory_iterator(settings_.folder)) {
    const std::string name = entry.path().filename().string();
    const size_t mark = name.find(DraftFile::kMark);
    if (mark != std::string::npos && time_of_backup(name.substr(0, mark), series_)) std::filesystem::remove(entry);
  }
}

// How much must be freed before that many bytes may be written.
uintmax_t BackupFolder::shortfall(uintmax_t bytes_wanted) const {
  const std::filesystem::space_info space = settings_.space(settings_.folder);
  const uintmax_t left_free = may_hold_store(settings_.folder, location_)
                                  ? std::min(kMostLeftForTheStore, space.capacity / 5)
                                  : kLeftOnAnotherDisk;
  return bytes_wanted + left_free - std::min(space.available, bytes_wanted + left_free);
}

// Old backups are given up only if that makes a new one possible.
void BackupFolder::make_room(Instant now) const {
  const std::vector<BackupFile> present = files();
  uintmax_t expected = present.empty() ? 0 : present.back().bytes;
  if (location_.postgres_url.empty()) expected = std::max(expected, file_size(location_.sqlite_file()));
  const uintmax_t lacking = shortfall(expected + expected / 4);
  const std::vector<BackupFile> oldest = backups_to_free(present, now, lacking);
  if (total_bytes(oldest) < lacking) give_up("the disk needs ", mebibytes_text(lacking), " more free");
  remove(oldest);
}

void BackupFolder::write(Instant now, const std::stop_token& stop) const {
  const auto db = must(store::connect(location_));
  const std::filesystem::path file = path_of(now);
  const BackupOutcome outcome = back_up(*db, file, now, [&](std::string_view, int64_t, int64_t) {
    if (stop.stop_requested()) give_up("the gateway is stopping");
    // Its size was a guess, and others write to this disk too.
    const uintmax_t lacking = shortfall(0);
    if (lacking == 0) return;
    const std::vector<BackupFile> oldest = backups_to_free(files(), now, lacking);
    if (total_bytes(oldest) < lacking) give_up("the disk is nearly full");
    remove(oldest);
  });
  log::info("backup written", {{"file", file.string()}, {"rows", outcome.rows}, {"ms", (clock_.now() - now).count()}});
  if (!outcome.is_recorded) log::warning("the store did not take the time of its last backup");
}

}  // namespace sudte::operations
