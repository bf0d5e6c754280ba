#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "base/executor.hpp"
#include "store/backends/request_queue.hpp"

namespace sudte::store {

// Threads that each own a connection, and run what is queued in groups: one transaction, and so one disk sync, for
// all the writes that arrived during the last. Nothing waits for more work to arrive.
class WorkerPool {
 public:
  WorkerPool(Executor& executor, Store::Access access, std::vector<std::unique_ptr<Connection>> connections);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  // Finishes the groups under way, and abandons the queue.
  ~WorkerPool();

  // Throws Unavailable if its turn does not come within ten seconds.
  Task<> run(ScopeId scope, Store::Work work);

 private:
  void serve(Connection& db);
  void count_seconds();
  void resume(std::vector<Request*> requests);
  // Call these two with the mutex.
  void fail_overdue();
  void fail_arrived_before(int64_t second, const std::exception_ptr& failure);

  Executor& executor_;
  const Store::Access access_;
  const std::vector<std::unique_ptr<Connection>> connections_;

  // These two are the executor's thread's.
  size_t unanswered_ = 0;
  std::optional<Executor::TimerId> timer_;

  std::mutex mutex_;
  std::condition_variable arrived_;
  RequestQueue queue_;   // Guarded by mutex_, as are the next three.
  int64_t seconds_ = 0;  // They pass only while a request is unanswered.
  size_t idle_ = 0;
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace sudte::store
