#include "store/backends/postgres.hpp"

#include <libpq-fe.h>
#include <poll.h>

#include <array>

#include "base/text.hpp"
#include "store/backends/statement_cache.hpp"

namespace sudte::store {
namespace {

using PgResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

// PostgreSQL's text holds no NUL and nothing but UTF-8. An id with such bytes must find no row, rather than fail.
std::string as_postgres_text(std::string_view text) {
  const bool valid = is_utf8(text);
  if (valid && text.find('\0') == std::string_view::npos) return std::string(text);
  std::string mended;
  for (const char& byte : text) {
    const bool fits = byte != '\0' && (valid || static_cast<unsigned char>(byte) < 0x80);
    mended += fits ? std::string_view(&byte, 1) : "\uFFFD";
  }
  return mended;
}

// libpq's own message would quote the password, or the part of it that it took for the host.
void check_url(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parsed(PQconninfoParse(url.c_str(), nullptr),
                                                                            PQconninfoFree);
  const std::string_view address = std::string_view(url).substr(0, url.find('?'));
  const size_t at = address.rfind('@');
  const bool is_ambiguous = at != std::string_view::npos && address.find_first_of("@/", address.find("//") + 2) != at;
  if (!parsed || is_ambiguous)
    throw Unavailable("the PostgreSQL URL is not valid: percent-encode any @, / or % in its password");
}

class PostgresRow final : public Row {
 public:
  PostgresRow(const PGresult* result, int row) : result_(result), row_(row) {}

 private:
  bool null_at(int column) const override { return PQgetisnull(result_, row_, column) != 0; }
  int64_t integer_at(int column) const override { return parse_integer(PQgetvalue(result_, row_, column)).value_or(0); }
  std::string text_at(int column) const override { return PQgetvalue(result_, row_, column); }
  std::string blob_at(int column) const override {
    size_t size = 0;
    const std::unique_ptr<unsigned char, decltype(&PQfreemem)> bytes(
        PQunescapeBytea(reinterpret_cast<const unsigned char*>(PQgetvalue(result_, row_, column)), &size), PQfreemem);
    return {bytes.get(), bytes.get() + size};
  }

  const PGresult* result_;
  int row_;
};

// Statements are pipelined: only one whose result is needed costs a round trip.
class PostgresConnection final : public Connection {
 public:
  explicit PostgresConnection(std::string url) : url_(std::move(url)) {}

  Dialect dialect() const override { return Dialect::kPostgres; }

  void begin_write(ScopeId scope) override {
    begin("BEGIN ISOLATION LEVEL READ COMMITTED");
    if (scope != kNoScope) lock(scope);
  }

  void lock(ScopeId scope) override { execute("SELECT pg_advisory_xact_lock($1, $2)", {kLockSpace, scope}); }

  void begin_read() override { connect(); }

  void begin_snapshot() override {
    begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    execute("SET LOCAL idle_in_transaction_session_timeout = 0", {});
  }

  void commit() override {
    if (in_transaction_) change("COMMIT", {});
    in_transaction_ = false;
  }

  // Hanging up undoes the transaction, whatever state the pipeline is in.
  void rollback() noexcept override {
    handle_.reset();
    statements_.clear();
    in_transaction_ = false;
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
    for (int index = 0; index < PQntuples(result.get()); ++index) {
      PostgresRow row(result.get(), index);
      visitor(row);
    }
  }

 private:
  static constexpr int64_t kLockSpace = 0x53445445;  // Keeps our advisory locks apart from another program's.

  void connect() {
    if (handle_) return;
    check_url(url_);
    // The URL comes last, so that it may override the rest.
    constexpr std::array<const char*, 8> kNames{
        "connect_timeout",  "tcp_user_timeout", "keepalives_idle", "keepalives_interval",
        "application_name", "client_encoding",  "dbname",          nullptr};
    const std::array<const char*, 8> values{"5", "15000", "5", "2", "sudte", "UTF8", url_.c_str(), nullptr};
    handle_.reset(PQconnectdbParams(kNames.data(), values.data(), 1));
    check(PQstatus(handle_.get()) == CONNECTION_OK);
    PQsetNoticeProcessor(handle_.get(), [](void*, const char*) {}, nullptr);
    // A node that is paused in mid-transaction must not keep its scope from the others. And a commit that can be
    // forgotten is a duplicate invoice, whatever the server's default.
    const PgResult set(PQexec(handle_.get(),
                              "SET idle_in_transaction_session_timeout = '5s'; SET lock_timeout = '20s'; SET jit = off;"
                              "SELECT set_config('synchronous_commit', 'on', false) "
                              "WHERE current_setting('synchronous_commit') = 'off'"),
                       PQclear);
    check(PQresultStatus(set.get()) == PGRES_TUPLES_OK && PQenterPipelineMode(handle_.get()) == 1);
  }

  void begin(std::string_view sql) {
    // An idle server speaks only to hang up. Learning that at the commit would leave the write in doubt.
    pollfd socket{.fd = PQsocket(handle_.get()), .events = POLLIN};
    if (poll(&socket, 1, 0) > 0) rollback();
    connect();
    in_transaction_ = true;
    execute(sql, {});
  }

  void send(std::string_view sql, Params params) {
    connect();
    auto statement = statements_.find(sql);
    if (statement == statements_.end()) {
      statement = statements_.emplace(sql, "s" + std::to_string(statements_.size())).first;
      check(PQsendPrepare(handle_.get(), statement->second.c_str(), statement->first.c_str(), 0, nullptr) == 1);
    }
    std::vector<std::string> texts(params.size());
    std::vector<const char*> values(params.size());
    std::vector<int> sizes(params.size());
    std::vector<int> binary(params.size());
    for (size_t index = 0; index < params.size(); ++index) {
      const auto& value = params[index].value;
      if (std::holds_alternative<std::monostate>(value)) continue;
      if (const auto* number = std::get_if<int64_t>(&value)) texts[index] = std::to_string(*number);
      if (const auto* text = std::get_if<std::string_view>(&value)) texts[index] = as_postgres_text(*text);
      if (const auto* blob = std::get_if<Blob>(&value)) texts[index] = blob->bytes;
      values[index] = texts[index].c_str();
      sizes[index] = static_cast<int>(texts[index].size());
      binary[index] = std::holds_alternative<Blob>(value) ? 1 : 0;
    }
    check(PQsendQueryPrepared(handle_.get(), statement->second.c_str(), static_cast<int>(params.size()), values.data(),
                              sizes.data(), binary.data(), 0) == 1);
  }

  // Waits for every statement sent, and gives the last one's result.
  PgResult results() {
    check(PQpipelineSync(handle_.get()) == 1);
    PgResult last(nullptr, PQclear);
    while (true) {
      PgResult next(PQgetResult(handle_.get()), PQclear);
      check(PQstatus(handle_.get()) == CONNECTION_OK);
      if (!next) continue;
      const ExecStatusType status = PQresultStatus(next.get());
      if (status == PGRES_PIPELINE_SYNC) return last;
      // A FATAL ends the session, and can come after a commit has landed.
      const char* severity = PQresultErrorField(next.get(), PG_DIAG_SEVERITY_NONLOCALIZED);
      check<Refused>(severity == nullptr || std::string_view(severity) != "ERROR");
      check(status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK);
      last = std::move(next);
    }
  }

  template <class Failure = Unavailable>
  void check(bool succeeded) {
    if (succeeded) return;
    // Later lines can quote the values of a row.
    const std::string cause = concat("PostgreSQL: ", split(PQerrorMessage(handle_.get()), '\n').front());
    rollback();
    throw Failure(cause);
  }

  std::string url_;
  std::unique_ptr<PGconn, decltype(&PQfinish)> handle_{nullptr, PQfinish};
  StatementCache<std::string> statements_;
  bool in_transaction_ = false;
};

}  // namespace

std::unique_ptr<Connection> open_postgres(std::string url) {
  return std::make_unique<PostgresConnection>(std::move(url));
}

}  // namespace sudte::store
