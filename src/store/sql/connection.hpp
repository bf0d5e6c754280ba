#pragma once

#include <any>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "store/sql/values.hpp"

namespace sudte::store {

// How long a server waits for a database that says nothing.
inline constexpr std::chrono::seconds kLongestSilence{8};

enum class Dialect { kSqlite, kPostgres };

// Whether a group of writes may assume the usual: see changes_one(), finds_none() and all_or_nothing().
enum class Answers { kExact, kAssumed };

// A slow computation that needs no database, and the write of its result. If either throws, its group is undone.
struct SideJob {
  std::function<void()> compute;
  std::function<void()> write;
};

// A blocking connection, for one thread at a time. Parameters are $1, $2…; any failure throws Unavailable.
class Connection {
 public:
  using RowVisitor = std::function<void(Row&)>;

  virtual ~Connection() = default;
  virtual Dialect dialect() const = 0;

  // Write transactions of one scope run one after another, on every node. So what one reads stays true until it
  // commits, in both dialects.
  virtual void begin_write(ScopeId scope) = 0;
  // Within a write, locks one more scope.
  virtual void lock(ScopeId scope) = 0;
  // For short reads, which need not agree with each other.
  virtual void begin_read() = 0;
  // Every read sees the same moment, for as long as it takes.
  virtual void begin_snapshot() = 0;
  // Returns once a write is durable.
  virtual void commit() = 0;
  virtual void rollback() noexcept = 0;

  // For WorkerPool: a write for several scopes, given in ascending order. If an assumed answer was wrong, a later
  // call throws Refused, the commit at the latest.
  virtual void begin_group(std::span<const ScopeId> scopes, Answers answers) = 0;
  // Outside a transaction: those of the scopes whose lock another connection has right now.
  virtual std::vector<ScopeId> locked_among(std::span<const ScopeId> /*scopes*/) { return {}; }
  // How often this connection has waited for a server's answer.
  virtual int64_t round_trips() const { return 0; }

  // Grows with each statement that may have changed a row.
  virtual int64_t writes() const = 0;
  // Where a query is a round trip and the group has several scopes, those as an SQL array. Otherwise empty.
  virtual std::string_view scopes_to_read_together() const { return {}; }

  // May only queue the statement, so its failure can come from a later call.
  virtual void execute(std::string_view sql, Params params) = 0;
  // Gives the number of rows changed.
  virtual int64_t change(std::string_view sql, Params params) = 0;
  // The visitor must not use the connection.
  virtual void visit(std::string_view sql, Params params, const RowVisitor& visitor) = 0;

  // These two are for statements whose answer is nearly always true. Within Store::write on PostgreSQL they say so
  // at once, which saves a round trip. If that was wrong, the work is undone and runs again with exact answers. So
  // on `true` a caller may write and may throw, but must not assert what follows from it.
  virtual bool changes_one(std::string_view sql, Params params) { return change(sql, params) == 1; }
  virtual bool finds_none(std::string_view sql, Params params) {
    bool is_empty = true;
    visit(sql, params, [&](Row&) { is_empty = false; });
    return is_empty;
  }

  // A fact of a scope, loaded once for all the writes that share a transaction of Store::write, and anywhere else
  // on every call. Whoever changes its rows must change it too, or forget it. The reference lasts until then, or
  // until the transaction ends. A name always stands for the same type.
  template <class T, class Load>
  T& remembered(ScopeId scope, std::string_view name, Load load) {
    const auto found = facts_.find(std::tuple(scope, name));
    if (found == facts_.end()) {
      return std::any_cast<T&>(facts_.emplace(FactName(scope, name), T(load())).first->second);
    }
    T& fact = std::any_cast<T&>(found->second);
    if (!in_group_) fact = load();
    return fact;
  }
  bool remembers(ScopeId scope, std::string_view name) const { return facts_.contains(std::tuple(scope, name)); }
  void forget(ScopeId scope, std::string_view name) { facts_.erase(FactName(scope, name)); }

  // Within Store::write, the jobs of a group run side by side, just before its commit. Anywhere else, at once.
  void before_commit(SideJob job) {
    side_jobs_.push_back(std::move(job));
    if (!in_group_) finish_side_jobs();
  }
  std::vector<SideJob> take_side_jobs() { return std::exchange(side_jobs_, {}); }
  // For one who reads what they write, later in the same group.
  void finish_side_jobs();

  // Within a write. If `work` gives false, nothing that it wrote is kept.
  //
  // Work that gives up has seldom written, so a group that assumes its answers pays for no savepoint. If it had
  // written, this throws Refused, and the group runs again with exact answers.
  void all_or_nothing(const std::function<bool()>& work);

  // For every begin, commit and rollback. Give `answers` for the begin of a group.
  void reset_group(std::optional<Answers> answers = std::nullopt) noexcept {
    facts_.clear();
    side_jobs_.clear();
    in_group_ = answers.has_value();
    assumes_answers_ = answers == Answers::kAssumed;
  }
  bool assumes_answers() const { return assumes_answers_; }

  template <class Read>
  auto all(std::string_view sql, Params params, Read read) {
    std::vector<std::invoke_result_t<Read, Row&>> rows;
    visit(sql, params, [&](Row& row) { rows.push_back(std::invoke(read, row)); });
    return rows;
  }

  template <class Read>
  auto one(std::string_view sql, Params params, Read read) {
    std::optional<std::invoke_result_t<Read, Row&>> first;
    visit(sql, params, [&](Row& row) { first = std::invoke(read, row); });
    return first;
  }

  // The one integer that a query gives; zero if it gives none.
  int64_t number(std::string_view sql, Params params) { return one(sql, params, &Row::integer).value_or(0); }

  // Lets nodes take different rows at once. SQLite has one writer, and needs nothing.
  std::string_view skip_locked() const { return dialect() == Dialect::kPostgres ? " FOR UPDATE SKIP LOCKED" : ""; }

 private:
  using FactName = std::tuple<ScopeId, std::string>;

  std::map<FactName, std::any, std::less<>> facts_;
  std::vector<SideJob> side_jobs_;
  bool in_group_ = false;
  bool assumes_answers_ = false;
};

// Runs `work` in one write transaction, on the caller's thread. For commands; a server uses Store.
template <class Work>
auto transact(Connection& db, ScopeId scope, Work work) {
  try {
    db.begin_write(scope);
    if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
      work();
      db.commit();
    } else {
      auto result = work();
      db.commit();
      return result;
    }
  } catch (...) {
    db.rollback();
    throw;
  }
}

}  // namespace sudte::store
