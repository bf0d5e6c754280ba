#pragma once

#include <condition_variable>
#include <coroutine>
#include <deque>
#include <exception>
#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <thread>
#include <vector>

#include "base/executor.hpp"
#include "store/store.hpp"

namespace sudte::store {

// Threads that each own a connection, and run what is queued in groups: one transaction, and so one disk sync, for
// all the writes that arrived during the last.
class WorkerPool {
 public:
  WorkerPool(Executor& executor, Store::Access access, std::vector<std::unique_ptr<Connection>> connections);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  // Finishes the groups under way, and abandons the queue.
  ~WorkerPool();

  Task<> run(ScopeId scope, Store::Work work);

 private:
  struct Request {
    ScopeId scope;
    const Store::Work& work;
    std::coroutine_handle<> resume;
    std::exception_ptr failure;
  };
  using Group = std::vector<Request*>;
  enum class Fate { kCommitted, kUnreachable, kUndone, kUnknown };

  void serve(Connection& db);
  void gather(std::unique_lock<std::mutex>& lock, size_t last_group);
  Group take_group();
  void run_group(Connection& db, const Group& group) const;
  Fate attempt(Connection& db, std::span<Request* const> group) const;

  Executor& executor_;
  const Store::Access access_;
  const std::vector<std::unique_ptr<Connection>> connections_;

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Request*> queue_;  // Guarded by mutex_, as are the next four.
  std::set<ScopeId> busy_scopes_;
  size_t idle_ = 0;
  size_t crowd_ = 0;  // The largest of the recent groups, fading.
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace sudte::store
