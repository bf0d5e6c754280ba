#include "store/backends/postgres_pipeline.hpp"

#include <poll.h>

#include "base/text.hpp"

namespace sudte::store {
namespace {

// libpq sends by itself at 8 KiB. A server that has statements but no sync does not count as idle, so it would never
// take the locks away from a node that was paused just then.
constexpr size_t kMostUnsyncedBytes = 7000;

std::string_view or_empty(const char* text) { return text == nullptr ? "" : text; }

}  // namespace

PostgresPipeline::PostgresPipeline(PgHandle handle, Duration silence, std::function<bool()> keeps_waiting)
    : handle_(std::move(handle)), silence_(silence), keeps_waiting_(std::move(keeps_waiting)) {
  check(PQsetnonblocking(handle_.get(), 1) == 0 && PQenterPipelineMode(handle_.get()) == 1);
}

void PostgresPipeline::queue(std::string_view sql, Params params, Expect expect) {
  auto statement = statements_.find(sql);
  if (statement == statements_.end()) {
    statement = statements_.emplace(sql, concat("s", std::to_string(++statements_named_))).first;
    check(PQsendPrepare(handle_.get(), statement->second.c_str(), statement->first.c_str(), 0, nullptr) == 1);
    awaited_.push_back({.prepares = &statement->first});
    unsynced_bytes_ += sql.size();
  }
  params_.assign(params);
  check(params_.send(handle_.get(), statement->second));
  awaited_.push_back({.expect = expect});
  has_expectations_ |= expect != Expect::kAnything;
  unsynced_bytes_ += params_.bytes();
  if (unsynced_bytes_ > kMostUnsyncedBytes) sync();
}

void PostgresPipeline::sync() {
  check(PQpipelineSync(handle_.get()) == 1);
  awaited_.push_back({.is_sync = true});
  unsynced_bytes_ = 0;
}

PgResult PostgresPipeline::results() {
  if (unsynced_bytes_ > 0) sync();
  PgResult last(nullptr, PQclear);
  std::exception_ptr refusal;
  for (const Awaited& awaited : awaited_) {
    PgResult result = next_result();
    if (awaited.is_sync) {
      check(PQresultStatus(result.get()) == PGRES_PIPELINE_SYNC);
      continue;
    }
    if (!refusal) refusal = refusal_of(result.get(), awaited.expect);
    if (refusal && !is_usable_) break;
    if (awaited.prepares != nullptr && PQresultStatus(result.get()) != PGRES_COMMAND_OK) {
      statements_.erase(statements_.find(*awaited.prepares));
    }
    last = std::move(result);
  }
  awaited_.clear();
  has_expectations_ = false;
  if (refusal) std::rethrow_exception(refusal);
  return last;
}

PgResult PostgresPipeline::next_result() {
  while (true) {
    while (PQisBusy(handle_.get()) == 1) {
      const int unsent = PQflush(handle_.get());
      check(unsent >= 0);
      if (PQisBusy(handle_.get()) == 0) break;  // Sending may have read the answer.
      wait_for_socket(unsent > 0);
      check(PQconsumeInput(handle_.get()) == 1);
    }
    check(PQstatus(handle_.get()) == CONNECTION_OK);
    // A null one only ends a statement's results.
    if (PgResult result(PQgetResult(handle_.get()), PQclear); result) return result;
  }
}

void PostgresPipeline::wait_for_socket(bool to_write) {
  pollfd socket{.fd = PQsocket(handle_.get()), .events = POLLIN};
  if (to_write) socket.events |= POLLOUT;
  const auto is_ready = [&](Duration timeout) { return poll(&socket, 1, static_cast<int>(timeout.count())) != 0; };
  while (!is_ready(silence_)) {
    if (keeps_waiting_ && keeps_waiting_()) continue;
    // The statement may have ended while the server was being asked about it.
    if (keeps_waiting_ && is_ready(std::chrono::seconds(1))) return;
    is_usable_ = false;
    throw Unreachable("PostgreSQL does not answer");
  }
}

std::exception_ptr PostgresPipeline::refusal_of(PGresult* result, Expect expect) {
  const ExecStatusType status = PQresultStatus(result);
  if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) {
    const bool is_wrong = (expect == Expect::kOneChange && or_empty(PQcmdTuples(result)) != "1") ||
                          (expect == Expect::kNoRow && PQntuples(result) > 0);
    return is_wrong ? std::make_exception_ptr(Refused("an answer was not the one assumed")) : nullptr;
  }
  const std::string cause = postgres_cause(PQresultErrorMessage(result));
  const std::string_view state = or_empty(PQresultErrorField(result, PG_DIAG_SQLSTATE));
  if (state == "55P03" || state == "40P01") return std::make_exception_ptr(Locked(cause));
  if (state.starts_with("23")) return std::make_exception_ptr(Refused(cause));  // By a constraint.
  is_usable_ = false;
  if (state == "25006") return std::make_exception_ptr(Unreachable(cause));  // Read-only.
  // A FATAL ends the session, and can come after a commit has landed.
  const bool is_fatal = or_empty(PQresultErrorField(result, PG_DIAG_SEVERITY_NONLOCALIZED)) != "ERROR";
  return is_fatal ? std::make_exception_ptr(Unavailable(cause)) : std::make_exception_ptr(Refused(cause));
}

bool PostgresPipeline::was_hung_up() const {
  pollfd socket{.fd = PQsocket(handle_.get()), .events = POLLIN};
  return poll(&socket, 1, 0) > 0;
}

bool PostgresPipeline::is_read_only() const {
  return or_empty(PQparameterStatus(handle_.get(), "default_transaction_read_only")) == "on";
}

void PostgresPipeline::check(bool succeeded) {
  if (succeeded) return;
  is_usable_ = false;
  throw Unavailable(postgres_cause(PQerrorMessage(handle_.get())));
}

}  // namespace sudte::store
