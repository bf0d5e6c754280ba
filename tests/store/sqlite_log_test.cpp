// SQLite's write-ahead log: when it is checkpointed, and how long it gets.
#include "store/backends/sqlite_log.hpp"

#include <atomic>
#include <thread>

#include "fixture.hpp"
#include "store/sql/schema.hpp"

namespace sudte::store {
namespace {

constexpr uintmax_t kCheckpointBytes = uintmax_t{SqliteLog::kPagesPerCheckpoint} * 4096;

std::filesystem::path log_of(const Scratch& scratch) { return scratch.location().sqlite_file().string() + "-wal"; }

void write_a_mebibyte(Connection& db, int number) {
  write_setting(db, std::to_string(number % 4), std::string(1 << 20, static_cast<char>('a' + number % 25)));
}

// While it exists, it sees the locks that SQLite takes for new connections.
class LockWatch {
 public:
  explicit LockWatch(const std::filesystem::path& file) {
    sqlite3* db = nullptr;
    sqlite3_open(file.c_str(), &db);
    sqlite3_file* opened = nullptr;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&opened));
    usual_methods = opened->pMethods;
    sqlite3_close(db);
    watched_methods = *usual_methods;
    watched_methods.xShmLock = lock;
    usual_vfs = sqlite3_vfs_find(nullptr);
    vfs_ = *usual_vfs;
    vfs_.zName = "watched";
    vfs_.xOpen = open;
    sqlite3_vfs_register(&vfs_, 1);
  }
  LockWatch(const LockWatch&) = delete;
  LockWatch& operator=(const LockWatch&) = delete;
  ~LockWatch() {
    sqlite3_vfs_unregister(&vfs_);
    sqlite3_vfs_register(usual_vfs, 1);
  }

  static inline std::atomic<int> checkpoints;
  static inline std::atomic<int> unguarded_checkpoints;

 private:
  static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* given_flags) {
    const int code = usual_vfs->xOpen(usual_vfs, name, file, flags, given_flags);
    if (file->pMethods == usual_methods) file->pMethods = &watched_methods;
    return code;
  }

  // Lock 0 is the writer's and lock 1 the checkpointer's: sqlite.org/walformat.html.
  static int lock(sqlite3_file* file, int first, int count, int flags) {
    static thread_local bool is_writer = false;
    const int code = usual_methods->xShmLock(file, first, count, flags);
    const bool takes = (static_cast<unsigned>(flags) & unsigned{SQLITE_SHM_LOCK}) != 0;
    if (code != SQLITE_OK || count != 1) return code;
    if (first == 0) is_writer = takes;
    if (first == 1 && takes) ++(is_writer ? checkpoints : unguarded_checkpoints);
    return code;
  }

  static inline sqlite3_vfs* usual_vfs = nullptr;
  static inline const sqlite3_io_methods* usual_methods = nullptr;
  static inline sqlite3_io_methods watched_methods;
  sqlite3_vfs vfs_{};
};

TEST(SqliteLog, IsCheckpointedOnlyUnderTheWriteLock) {
  const Scratch scratch(Dialect::kSqlite);
  const auto idle = connect(scratch.location()).value();
  const LockWatch watch(scratch.location().sqlite_file());
  const auto write = [&] {
    const auto db = connect(scratch.location()).value();
    for (int number = 0; number < 60; ++number) write_a_mebibyte(*db, number);
  };
  std::jthread other(write);
  write();
  other.join();
  EXPECT_GT(LockWatch::checkpoints, 0);
  EXPECT_EQ(LockWatch::unguarded_checkpoints, 0);
  EXPECT_EQ(idle->one("PRAGMA integrity_check", {}, &Row::text), "ok");
}

TEST(SqliteLog, StaysShortWhenOnlyCommandsWrite) {
  const Scratch scratch(Dialect::kSqlite);
  const auto idle_server = connect(scratch.location()).value();
  for (int number = 0; number < 80; ++number) write_a_mebibyte(*connect(scratch.location()).value(), number);
  EXPECT_LT(std::filesystem::file_size(log_of(scratch)), kCheckpointBytes * 5 / 4);
}

TEST(SqliteLog, ShrinksAfterASnapshot) {
  const Scratch scratch(Dialect::kSqlite);
  const auto server = connect(scratch.location()).value();
  const auto backup = connect(scratch.location()).value();
  backup->begin_snapshot();
  EXPECT_FALSE(read_setting(*backup, "0"));
  for (int number = 0; number < 80; ++number) write_a_mebibyte(*server, number);
  EXPECT_FALSE(read_setting(*backup, "0"));
  EXPECT_GT(std::filesystem::file_size(log_of(scratch)), 80U << 20U);
  backup->commit();
  for (int number = 80; number < 83; ++number) write_a_mebibyte(*server, number);
  EXPECT_LE(std::filesystem::file_size(log_of(scratch)), 64U << 20U);
}

TEST(SqliteLog, ASnapshotGivesUpBeforeTheLogFillsTheDisk) {
  const Scratch scratch(Dialect::kSqlite);
  const auto backup = connect(scratch.location()).value();
  // A hole, which takes no room.
  std::filesystem::resize_file(log_of(scratch), std::filesystem::space(log_of(scratch)).capacity + (65U << 20U));
  backup->begin_snapshot();
  EXPECT_THAT([&] { read_setting(*backup, "0"); }, testing::ThrowsMessage<Unavailable>(HasSubstr("filling the disk")));
}

}  // namespace
}  // namespace sudte::store
