#include "store/database.hpp"

#include "base/text.hpp"
#include "store/backends/postgres.hpp"
#include "store/backends/shared_check.hpp"
#include "store/backends/sqlite.hpp"
#include "store/backends/worker_pool.hpp"
#include "store/search/indexer.hpp"
#include "store/sql/schema.hpp"
#include "store/upkeep/closure.hpp"

namespace sudte::store {
namespace {

// A log that is being reused takes a small write long after the disk has no room for a sale.
constexpr uintmax_t kLeastFreeBytes = 1 << 20;

std::unique_ptr<Connection> open_connection(const Location& location, PostgresUse use = PostgresUse::kLongWork) {
  return location.postgres_url.empty() ? open_sqlite(location.sqlite_file())
                                       : open_postgres(location.postgres_url, use);
}

std::vector<std::unique_ptr<Connection>> open_connections(const Location& location, size_t count,
                                                          PostgresUse use = PostgresUse::kLongWork) {
  std::vector<std::unique_ptr<Connection>> connections;
  while (connections.size() < count) connections.push_back(open_connection(location, use));
  return connections;
}

// Every commit empties a reader's cache, so a large one would only let a long report claim memory.
std::vector<std::unique_ptr<Connection>> open_sqlite_readers(const Location& location, size_t count) {
  auto readers = open_connections(location, count);
  for (const auto& reader : readers) reader->execute("PRAGMA cache_size = -256", {});
  return readers;
}

class SqliteStore final : public Store {
 public:
  SqliteStore(const Location& location, Executor& executor, FolderLock lock)
      : lock_(std::move(lock)),
        folder_(location.folder),
        write_check_(executor, [this] { return check_room_and_write(); }),
        reader_(std::move(open_sqlite_readers(location, 1).front())),
        scanners_(executor, Access::kScan, open_sqlite_readers(location, 2)),
        writer_(executor, Access::kWrite, open_connections(location, 1)) {
    background_.spawn(keep_indexing(*this, executor));
  }

  bool is_shared() const override { return false; }
  Task<> check_writable() override { return write_check_.run(); }

 private:
  Task<> check_room_and_write() {
    std::error_code unknown;  // Which gives the largest number.
    if (std::filesystem::space(folder_, unknown).available < kLeastFreeBytes) throw Unavailable("the disk is full");
    return Store::check_writable();
  }

  Task<> run(Access access, ScopeId /*scope*/, Work work) override {
    if (access == Access::kLookup) return look_up(std::move(work));
    // The lock is the whole database's, so writes of all scopes share a group.
    return (access == Access::kScan ? scanners_ : writer_).run(kNoScope, std::move(work));
  }

  // In WAL mode a reader never waits for the writer, and a few rows cost less than a change of thread.
  Task<> look_up(Work work) {
    try {
      reader_->begin_read();
      work(*reader_);
      reader_->commit();
    } catch (...) {
      reader_->rollback();
      throw;
    }
    co_return;
  }

  FolderLock lock_;
  std::filesystem::path folder_;
  SharedCheck write_check_;
  TaskGroup background_;  // Before the pools, whose threads use its frames.
  std::unique_ptr<Connection> reader_;
  WorkerPool scanners_;
  WorkerPool writer_;
};

class PostgresStore final : public Store {
 public:
  PostgresStore(const Location& location, Executor& executor)
      : write_check_(executor, [this] { return Store::check_writable(); }),
        readers_(executor, Access::kLookup, open_connections(location, 2, PostgresUse::kLookups)),
        scanners_(executor, Access::kScan, open_connections(location, 2)),
        writers_(executor, Access::kWrite, open_connections(location, 5, PostgresUse::kWrites)),
        unscoped_writer_(executor, Access::kWrite, open_connections(location, 1, PostgresUse::kWrites)) {
    background_.spawn(keep_indexing(*this, executor));
  }

  bool is_shared() const override { return true; }
  Task<> check_writable() override { return write_check_.run(); }

 private:
  Task<> run(Access access, ScopeId scope, Work work) override {
    if (access == Access::kWrite) return (scope == kNoScope ? unscoped_writer_ : writers_).run(scope, std::move(work));
    return (access == Access::kScan ? scanners_ : readers_).run(scope, std::move(work));
  }

  SharedCheck write_check_;
  TaskGroup background_;  // Before the pools, whose threads use its frames.
  WorkerPool readers_;
  WorkerPool scanners_;
  WorkerPool writers_;
  // Its work locks rows of any scope, and skips those that are taken. Mixed with work that waits for rows, it could
  // deadlock with another node's.
  WorkerPool unscoped_writer_;
};

}  // namespace

Result<std::unique_ptr<Connection>> connect(const Location& location) try {
  auto db = open_connection(location);
  if (auto migrated = migrate(*db); !migrated) return fail(std::move(migrated.error()));
  if (auto open = check_not_closed(*db); !open) return fail(std::move(open.error()));
  return db;
} catch (const Unavailable& cause) {
  return failure(concat("cannot open the database: ", cause.what()));
}

Result<FolderLock> FolderLock::take(const std::filesystem::path& folder) {
  auto file = try_lock_file(folder / "serve.lock");
  if (!file) return fail(std::move(file.error()));
  if (!*file) {
    return failure(
        concat("another sudte is serving ", folder.string(), ": stop it, or use PostgreSQL for several nodes"));
  }
  return FolderLock(std::move(*file));
}

Result<std::unique_ptr<Store>> open_store(const Location& location, Executor& executor) try {
  if (const auto migrated = connect(location); !migrated) return fail(migrated.error());
  if (!location.postgres_url.empty()) return std::make_unique<PostgresStore>(location, executor);
  auto lock = FolderLock::take(location.folder);
  if (!lock) return fail(std::move(lock.error()));
  return std::make_unique<SqliteStore>(location, executor, std::move(*lock));
} catch (const Unavailable& cause) {
  return failure(concat("cannot open the database: ", cause.what()));
}

}  // namespace sudte::store
