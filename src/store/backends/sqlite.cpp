#include "store/backends/sqlite.hpp"

#include <sqlite3.h>

#include <algorithm>

#include "base/text.hpp"
#include "store/backends/sqlite_log.hpp"
#include "store/backends/statement_cache.hpp"

namespace sudte::store {
namespace {

constexpr int kBusyTimeoutMs = static_cast<int>(std::chrono::milliseconds(kLongestSilence).count());

using SteadyTime = std::chrono::steady_clock::time_point;

// SQLite's own handler tries ten times a second, and would miss the gaps between a busy server's transactions.
int wait_for_lock(void* busy_since, int tries) {
  SteadyTime& since = *static_cast<SteadyTime*>(busy_since);
  const SteadyTime now = std::chrono::steady_clock::now();
  if (tries == 0) since = now;
  sqlite3_sleep(1);
  return now - since < kLongestSilence ? 1 : 0;
}

class SqliteRow final : public Row {
 public:
  explicit SqliteRow(sqlite3_stmt* statement) : statement_(statement) {}

 private:
  bool null_at(int column) const override { return sqlite3_column_type(statement_, column) == SQLITE_NULL; }
  int64_t integer_at(int column) const override { return sqlite3_column_int64(statement_, column); }
  std::string text_at(int column) const override { return blob_at(column); }
  std::string blob_at(int column) const override {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return {bytes, bytes + sqlite3_column_bytes(statement_, column)};
  }

  sqlite3_stmt* statement_;
};

class SqliteConnection final : public Connection {
 public:
  explicit SqliteConnection(const std::filesystem::path& file) {
    // Counting allocations takes a global lock on each one.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(file.c_str(), &opened,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(opened);
    check(code);
    sqlite3_busy_handler(opened, wait_for_lock, &busy_since_);
    log_.emplace(opened);
    enter_wal_mode();
    // NORMAL can forget a commit when the power fails, and a forgotten commit is a duplicate invoice.
    check(sqlite3_exec(opened,
                       "PRAGMA synchronous = FULL; PRAGMA cache_size = -8000;"
                       "PRAGMA journal_size_limit = 67108864;"
                       "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST",
                       nullptr, nullptr, nullptr));
  }

  Dialect dialect() const override { return Dialect::kSqlite; }
  void begin_write(ScopeId /*scope*/) override { cross_boundary("BEGIN IMMEDIATE"); }
  void begin_group(std::span<const ScopeId> /*scopes*/, Answers answers) override {
    begin_write(kNoScope);
    reset_group(answers);
  }
  void lock(ScopeId /*scope*/) override {}
  void begin_read() override { cross_boundary("BEGIN"); }
  void begin_snapshot() override {
    begin_read();
    in_snapshot_ = true;
  }
  void commit() override { cross_boundary("COMMIT"); }
  // It fails only when SQLite has already rolled back, as it does on a full disk.
  void rollback() noexcept override {
    reset_group();
    in_snapshot_ = false;
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }

  int64_t writes() const override { return sqlite3_total_changes64(handle_.get()); }

  void execute(std::string_view sql, Params params) override {
    visit(sql, params, [](Row&) {});
  }

  int64_t change(std::string_view sql, Params params) override {
    execute(sql, params);
    return sqlite3_changes64(handle_.get());
  }

  void visit(std::string_view sql, Params params, const RowVisitor& visitor) override {
    if (in_snapshot_) log_->require_room();
    const Statement running(prepared(sql), sqlite3_reset);
    int index = 0;
    for (const Param& param : params) check(bind(running.get(), ++index, param));
    int code = SQLITE_ROW;
    while ((code = sqlite3_step(running.get())) == SQLITE_ROW) {
      SqliteRow row(running.get());
      visitor(row);
    }
    if (code != SQLITE_DONE) check(code);
  }

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  void cross_boundary(std::string_view sql) {
    reset_group();
    in_snapshot_ = false;
    execute(sql, {});
  }

  // The busy timeout does not cover this change, so processes that create the file together must wait by themselves.
  void enter_wal_mode() {
    for (int waited_ms = 0;; waited_ms += sqlite3_sleep(10)) {
      const int code = sqlite3_exec(handle_.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
      if (code == SQLITE_BUSY && waited_ms < kBusyTimeoutMs) continue;
      check(code);
      return;
    }
  }

  static int bind(sqlite3_stmt* statement, int index, const Param& param) {
    // SQLite takes a null pointer for NULL, and an empty view may hold one.
    const auto start = [](std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); };
    if (const auto* number = std::get_if<int64_t>(&param.value)) return sqlite3_bind_int64(statement, index, *number);
    if (const auto* text = std::get_if<std::string_view>(&param.value)) {
      return sqlite3_bind_text64(statement, index, start(*text), text->size(), SQLITE_STATIC, SQLITE_UTF8);
    }
    if (const auto* blob = std::get_if<Blob>(&param.value)) {
      return sqlite3_bind_blob64(statement, index, start(blob->bytes), blob->bytes.size(), SQLITE_STATIC);
    }
    return sqlite3_bind_null(statement, index);
  }

  sqlite3_stmt* prepared(std::string_view sql) {
    if (const auto found = statements_.find(sql); found != statements_.end()) return found->second.get();
    // SQLite would number $2 and $1 in the order in which they appear.
    std::string numbered(sql);
    std::ranges::replace(numbered, '$', '?');
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v3(handle_.get(), numbered.c_str(), -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
    statements_.emplace(sql, Statement(statement, sqlite3_finalize));
    return statement;
  }

  void check(int code) const {
    if (code == SQLITE_OK) return;
    const std::string cause = concat("SQLite: ", sqlite3_errmsg(handle_.get()));
    if (code == SQLITE_BUSY) throw Unreachable(cause);
    throw Unavailable(cause);
  }

  SteadyTime busy_since_;
  bool in_snapshot_ = false;
  std::optional<SqliteLog> log_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_{nullptr, sqlite3_close};
  StatementCache<Statement> statements_;
};

}  // namespace

std::unique_ptr<Connection> open_sqlite(const std::filesystem::path& file) {
  return std::make_unique<SqliteConnection>(file);
}

}  // namespace sudte::store
