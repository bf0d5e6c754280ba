#include "store/backends/sqlite_log.hpp"

#include <filesystem>
#include <memory>
#include <thread>
#include <utility>

#include "store/sql/connection.hpp"

namespace sudte::store {
namespace {

constexpr int kPagesBetweenTries = 250;
constexpr int kWaitForWriterMs = 100;
constexpr std::chrono::milliseconds kWaitForReaders{100};
constexpr std::chrono::milliseconds kRoomCheckInterval{100};
constexpr uintmax_t kUsualLogBytes = 64 << 20;

}  // namespace

SqliteLog::SqliteLog(sqlite3* db) : db_(db) {
  // This replaces the hook that checkpoints automatically.
  sqlite3_wal_hook(
      db,
      [](void* log, sqlite3*, const char*, int pages) {
        static_cast<SqliteLog*>(log)->after_commit(pages);
        return SQLITE_OK;
      },
      this);
}

void SqliteLog::after_commit(int pages) noexcept {
  if (pages <= std::exchange(last_pages_, pages)) {  // The log has started again.
    next_checkpoint_ = kPagesPerCheckpoint;
    next_wait_ = 2 * kPagesPerCheckpoint;
  }
  if (pages < next_checkpoint_) return;
  // Readers that overlap can keep the log from ever starting again. A backup will not end within any wait, so the
  // waits grow rare.
  const bool waits = pages >= next_wait_;
  if (waits) next_wait_ = pages + pages / 2;
  next_checkpoint_ = pages + kPagesBetweenTries;
  checkpoint(waits);
}

// The modes that take the write lock by themselves go on without it when it is busy. If this fails, a later commit
// tries again.
void SqliteLog::checkpoint(bool waits_for_readers) noexcept {
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(sqlite3_db_filename(db_, "main"), &opened, SQLITE_OPEN_READWRITE, nullptr);
  const std::unique_ptr<sqlite3, int (*)(sqlite3*)> lock_holder(opened, sqlite3_close);
  if (code != SQLITE_OK) return;
  sqlite3_busy_timeout(opened, kWaitForWriterMs);
  if (sqlite3_exec(opened, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr) != SQLITE_OK) return;

  const auto copy_pages = [&] {
    int pages = 0;
    int copied = 0;
    return sqlite3_wal_checkpoint_v2(db_, "main", SQLITE_CHECKPOINT_PASSIVE, &pages, &copied) == SQLITE_OK &&
           copied == pages;
  };
  if (waits_for_readers) std::this_thread::sleep_for(kWaitForReaders);  // Those that need the old pages.
  if (copy_pages() && waits_for_readers) std::this_thread::sleep_for(kWaitForReaders);  // Those still in the log.
}

void SqliteLog::require_room() {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_room_check_) return;
  next_room_check_ = now + kRoomCheckInterval;
  const std::string log = std::string(sqlite3_db_filename(db_, "main")) + "-wal";
  std::error_code absent;
  const uintmax_t size = std::filesystem::file_size(log, absent);
  if (!absent && size > kUsualLogBytes && size > std::filesystem::space(log, absent).available) {
    throw Unavailable("the writes made meanwhile are filling the disk: free some space, or try at a quieter time");
  }
}

}  // namespace sudte::store
