#pragma once

#include <sqlite3.h>

#include <chrono>

namespace sudte::store {

// Keeps the write-ahead log of one connection's database short, in place of SQLite's automatic checkpoints.
//
// Before 3.51.3, SQLite can lose pages if one connection checkpoints while another's commit resets the log
// (sqlite.org/wal.html, "The WAL-Reset Bug"). So a checkpoint here runs only while this process holds the write
// lock. The one that SQLite runs on closing is safe: it needs the file to have no other connection.
class SqliteLog {
 public:
  static constexpr int kPagesPerCheckpoint = 8000;

  // It must outlive the connection's last commit.
  explicit SqliteLog(sqlite3* db);
  SqliteLog(const SqliteLog&) = delete;
  SqliteLog& operator=(const SqliteLog&) = delete;

  // For a long snapshot, during which the log can only grow. Throws Unavailable once the log has taken half of the
  // room that it had, so that a backup fails before sales do.
  void require_room();

 private:
  void after_commit(int pages) noexcept;
  void checkpoint(bool waits_for_readers) noexcept;

  sqlite3* db_;
  int last_pages_ = 0;
  int next_checkpoint_ = kPagesPerCheckpoint;
  int next_wait_ = 2 * kPagesPerCheckpoint;
  std::chrono::steady_clock::time_point next_room_check_;
};

}  // namespace sudte::store
