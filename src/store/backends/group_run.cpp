#include "store/backends/group_run.hpp"

#include <algorithm>

#include "store/backends/side_jobs.hpp"

namespace sudte::store {
namespace {

class GroupRun {
 public:
  using Part = std::span<Request*>;

  GroupRun(Executor& executor, Connection& db, Store::Access access)
      : executor_(executor), db_(db), writes_(access == Store::Access::kWrite) {}

  void run(Part part, Answers answers) {
    const auto [fate, failure] =
        outcome.unreachable ? std::pair(Fate::kFinal, outcome.unreachable) : attempt(part, answers);
    if (fate == Fate::kLocked) {
      set_aside_locked(part);
    } else if (fate == Fate::kUndone && answers == Answers::kAssumed) {
      // An assumption was wrong, a request failed, or the connection had gone stale.
      run(part, Answers::kExact);
    } else if (fate == Fate::kUndone && part.size() > 1) {
      run_halves(part);
    } else {
      finish(part, failure);
    }
  }

  GroupOutcome outcome;

 private:
  enum class Fate { kFinal, kUndone, kLocked };

  static std::vector<ScopeId> scopes_of(Part part) {
    std::vector<ScopeId> scopes(part.size());
    std::ranges::transform(part, scopes.begin(), &Request::scope);
    std::ranges::sort(scopes);
    scopes.erase(std::ranges::unique(scopes).begin(), scopes.end());
    return scopes;
  }

  std::pair<Fate, std::exception_ptr> attempt(Part part, Answers answers) {
    Fate fate = Fate::kFinal;
    std::exception_ptr failure;
    try {
      if (writes_) {
        db_.begin_group(scopes_of(part), answers);
      } else {
        db_.begin_read();
      }
      fate = Fate::kUndone;
      for (const Request* request : part) request->work(db_);
      run_side_jobs(executor_, db_.take_side_jobs());
      fate = Fate::kFinal;  // A commit that fails may have landed.
      db_.commit();
      return {fate, nullptr};
    } catch (const Unreachable&) {
      fate = Fate::kFinal;
      failure = outcome.unreachable = std::current_exception();
    } catch (const Locked&) {
      fate = writes_ ? Fate::kLocked : Fate::kFinal;
      failure = std::current_exception();
    } catch (const Refused&) {
      fate = Fate::kUndone;  // A statement that was only queued fails with the commit.
      failure = std::current_exception();
    } catch (...) {
      failure = std::current_exception();
    }
    db_.rollback();
    return {fate, failure};
  }

  void run_halves(Part part) {
    run(part.first(part.size() / 2), Answers::kExact);
    run(part.subspan(part.size() / 2), Answers::kExact);
  }

  void set_aside_locked(Part part) {
    std::vector<ScopeId> locked = scopes_of(part);
    try {
      if (locked.size() > 1) locked = db_.locked_among(locked);
    } catch (const Unavailable&) {
      finish(part, std::current_exception());
      return;
    }
    std::vector<Request*> free;
    for (Request* request : part) {
      (std::ranges::count(locked, request->scope) > 0 ? outcome.locked : free).push_back(request);
    }
    if (locked.empty()) {
      run_halves(part);  // The lock was a row's, or has just been given up.
    } else if (!free.empty()) {
      run(free, Answers::kAssumed);
    }
  }

  void finish(Part part, const std::exception_ptr& failure) {
    for (Request* request : part) request->failure = failure;
    outcome.finished.insert(outcome.finished.end(), part.begin(), part.end());
  }

  Executor& executor_;
  Connection& db_;
  bool writes_;
};

}  // namespace

GroupOutcome run_group(Executor& executor, Connection& db, Store::Access access, std::vector<Request*> requests) {
  GroupRun group(executor, db, access);
  group.run(requests, Answers::kAssumed);
  return std::move(group.outcome);
}

}  // namespace sudte::store
