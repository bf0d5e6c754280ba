#include "store/backends/postgres.hpp"

#include "base/text.hpp"
#include "store/backends/postgres_pipeline.hpp"

namespace sudte::store {
namespace {

constexpr int64_t kLockSpace = 0x53445445;  // Keeps our advisory locks apart from another program's.
constexpr std::chrono::seconds kSilenceBeforeAsking{4};

std::string as_array(std::span<const ScopeId> scopes) {
  std::string text = "{";
  for (const ScopeId scope : scopes) {
    if (text.size() > 1) text += ',';
    text += std::to_string(static_cast<int64_t>(scope));
  }
  return text + "}";
}

// Tells a long statement from a server, or a network, that hangs.
bool is_working(const std::string& url, int64_t process) {
  const auto began = std::chrono::steady_clock::now();
  try {
    PostgresPipeline other(connect_to_url(url), kSilenceBeforeAsking, nullptr);
    other.queue(
        "SELECT 1 FROM pg_stat_activity WHERE pid = $1 AND state NOT LIKE 'idle%' "
        "AND wait_event_type IS DISTINCT FROM 'Client'",
        {process});
    return PQntuples(other.results().get()) > 0;
  } catch (const Unavailable&) {
    // A prompt refusal, as when there are too many connections, is no sign of a hang.
    return std::chrono::steady_clock::now() - began < std::chrono::seconds(1);
  }
}

// Statements are pipelined: only one whose result is needed costs a round trip.
class PostgresConnection final : public Connection {
 public:
  PostgresConnection(std::string url, PostgresUse use) : url_(std::move(url)), use_(use) {}

  Dialect dialect() const override { return Dialect::kPostgres; }
  int64_t round_trips() const override { return round_trips_; }
  int64_t writes() const override { return writes_; }
  std::string_view scopes_to_read_together() const override { return group_scopes_; }

  void begin_write(ScopeId scope) override {
    begin("BEGIN ISOLATION LEVEL READ COMMITTED");
    if (scope != kNoScope) lock(scope);
  }

  void begin_group(std::span<const ScopeId> scopes, Answers answers) override {
    begin_write(scopes.size() == 1 ? scopes.front() : kNoScope);
    if (scopes.size() > 1) {
      group_scopes_ = as_array(scopes);
      execute("SELECT COUNT(pg_advisory_xact_lock($1, scope)) FROM unnest($2::int[]) scope",
              {kLockSpace, group_scopes_});
    }
    reset_group(answers);
  }

  void lock(ScopeId scope) override { execute("SELECT pg_advisory_xact_lock($1, $2)", {kLockSpace, scope}); }

  std::vector<ScopeId> locked_among(std::span<const ScopeId> scopes) override {
    return all("SELECT scope FROM unnest($2::int[]) scope WHERE NOT pg_try_advisory_xact_lock($1, scope)",
               {kLockSpace, as_array(scopes)}, &Row::scope);
  }

  void begin_read() override {
    reset_group();
    if (pipeline_ && was_demoted()) pipeline_.reset();
    connect();
  }

  void begin_snapshot() override {
    begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    execute("SET LOCAL idle_in_transaction_session_timeout = 0", {});
  }

  void commit() override {
    if (in_transaction_) {
      if (pipeline_->has_expectations()) results();
      change("COMMIT", {});
    }
    leave_transaction();
  }

  void rollback() noexcept override {
    try {
      if (in_transaction_ && pipeline_->is_usable()) roll_back_on_server();
    } catch (...) {
      pipeline_.reset();
    }
    // Hanging up undoes the transaction, whatever state the pipeline is in.
    if (pipeline_ && !pipeline_->is_usable()) pipeline_.reset();
    leave_transaction();
  }

  void execute(std::string_view sql, Params params) override {
    send(sql, params);
    if (!in_transaction_) results();
  }

  int64_t change(std::string_view sql, Params params) override {
    send(sql, params);
    return parse_integer(PQcmdTuples(results().get())).value_or(0);
  }

  void visit(std::string_view sql, Params params, const RowVisitor& visitor) override {
    send(sql, params);
    const PgResult result = results();
    // An idle connection hears of it only with its next answer.
    if (!in_transaction_ && was_demoted()) throw Unavailable("the database host is no longer the primary");
    for (int index = 0; index < PQntuples(result.get()); ++index) {
      PostgresRow row(result.get(), index);
      visitor(row);
    }
  }

  bool changes_one(std::string_view sql, Params params) override {
    if (!assumes_answers()) return Connection::changes_one(sql, params);
    send(sql, params, Expect::kOneChange);
    return true;
  }

  bool finds_none(std::string_view sql, Params params) override {
    if (!assumes_answers()) return Connection::finds_none(sql, params);
    send(sql, params, Expect::kNoRow);
    return true;
  }

 private:
  using Expect = PostgresPipeline::Expect;

  // After a switchover, the old primary's rows are stale.
  bool was_demoted() const { return is_primary_of_several_ && pipeline_->is_read_only(); }

  void connect() {
    if (pipeline_) return;
    process_ = 0;
    const auto keeps_waiting = [this] { return process_ != 0 && is_working(url_, process_); };
    auto pipeline = use_ == PostgresUse::kLongWork
                        ? std::make_unique<PostgresPipeline>(connect_to_url(url_), kSilenceBeforeAsking, keeps_waiting)
                        : std::make_unique<PostgresPipeline>(connect_to_url(url_), kLongestSilence, nullptr);
    // A node that is paused or cut off in mid-transaction must not keep its scope from the others. And a commit that
    // can be forgotten is a duplicate invoice, whatever the server's default.
    pipeline->queue(
        "SELECT pg_backend_pid(), set_config('idle_in_transaction_session_timeout', '5s', false), "
        "set_config('tcp_keepalives_idle', '5', false), set_config('tcp_keepalives_interval', '2', false), "
        "set_config('lock_timeout', $1, false), set_config('jit', 'off', false), "
        "CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END",
        {use_ == PostgresUse::kWrites ? "250ms" : "15s"});
    process_ = PostgresRow(pipeline->results().get(), 0).integer();
    is_primary_of_several_ = count_hosts(url_) > 1 && !pipeline->is_read_only();
    pipeline_ = std::move(pipeline);
  }

  void begin(std::string_view sql) {
    leave_transaction();
    // Learning that at the commit would leave the write in doubt.
    if (pipeline_ && pipeline_->was_hung_up()) pipeline_.reset();
    begin_read();
    in_transaction_ = true;
    execute(sql, {});
  }

  void leave_transaction() noexcept {
    in_transaction_ = false;
    group_scopes_.clear();
    reset_group();
  }

  void roll_back_on_server() {
    try {
      if (!pipeline_->is_idle()) await_results();
    } catch (const Refused&) {
      if (!pipeline_->is_usable()) return;
    }
    pipeline_->queue("ROLLBACK", {});
    await_results();
  }

  void send(std::string_view sql, Params params, Expect expect = Expect::kAnything) try {
    connect();
    if (!sql.starts_with("SELECT")) ++writes_;
    pipeline_->queue(sql, params, expect);
  } catch (const Unavailable&) {
    rollback();
    throw;
  }

  PgResult results() try { return await_results(); } catch (const Unavailable&) {
    rollback();
    throw;
  }

  PgResult await_results() {
    ++round_trips_;
    return pipeline_->results();
  }

  std::string url_;
  PostgresUse use_;
  std::unique_ptr<PostgresPipeline> pipeline_;  // Set throughout a transaction.
  int64_t process_ = 0;                         // The server's, for this connection.
  bool is_primary_of_several_ = false;
  bool in_transaction_ = false;
  std::string group_scopes_;
  int64_t writes_ = 0;
  int64_t round_trips_ = 0;
};

}  // namespace

std::unique_ptr<Connection> open_postgres(std::string url, PostgresUse use) {
  return std::make_unique<PostgresConnection>(std::move(url), use);
}

}  // namespace sudte::store
