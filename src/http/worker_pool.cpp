#include "http/worker_pool.hpp"

namespace sudte::http {

void WorkerPool::start(unsigned threads) {
  const std::lock_guard lock(mutex_);
  running_ = true;
  while (threads_.size() < threads) {
    threads_.emplace_back([this] {
      while (const Job job = next_job()) job();
    });
  }
}

void WorkerPool::stop() {
  {
    const std::lock_guard lock(mutex_);
    running_ = false;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

void WorkerPool::submit(Job job) {
  {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
  }
  changed_.notify_one();
}

WorkerPool::Job WorkerPool::next_job() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !running_ || !jobs_.empty(); });
  if (!running_) return nullptr;
  Job job = std::move(jobs_.front());
  jobs_.pop_front();
  return job;
}

}  // namespace sudte::http
