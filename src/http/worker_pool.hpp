#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sudte::http {

// Threads that take jobs in order. Jobs wait while the pool is stopped.
class WorkerPool {
 public:
  using Job = std::function<void()>;

  WorkerPool() = default;
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool() { stop(); }

  void start(unsigned threads);
  // Waits for the jobs that have begun, and no others.
  void stop();
  // The job must not throw.
  void submit(Job job);

 private:
  Job next_job();

  std::vector<std::thread> threads_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;  // Guarded by mutex_, as is running_.
  bool running_ = false;
};

}  // namespace sudte::http
