#include "store/backends/worker_pool.hpp"

#include <limits>

#include "store/backends/group_run.hpp"

namespace sudte::store {
namespace {

constexpr size_t kLongestQueue = 20'000;
constexpr int64_t kMostSecondsInQueue = 10;

}  // namespace

WorkerPool::WorkerPool(Executor& executor, Store::Access access, std::vector<std::unique_ptr<Connection>> connections)
    : executor_(executor), access_(access), connections_(std::move(connections)), queue_(access) {
  for (const auto& connection : connections_) threads_.emplace_back([this, &connection] { serve(*connection); });
}

WorkerPool::~WorkerPool() {
  if (timer_) executor_.cancel(*timer_);
  const std::scoped_lock lock(mutex_);
  stopping_ = true;
  arrived_.notify_all();
}

Task<> WorkerPool::run(ScopeId scope, Store::Work work) {
  Request request{.scope = scope, .work = work};
  co_await suspend([&](std::coroutine_handle<> resume) {
    request.resume = resume;
    std::unique_lock lock(mutex_);
    if (queue_.size() >= kLongestQueue) throw Unavailable("too many requests are waiting for the database");
    const bool had_group = queue_.has_group();  // Then a thread has been woken already.
    request.arrived_at = seconds_;
    queue_.push(request);
    const bool wanted = idle_ > 0 && !had_group && queue_.has_group();
    lock.unlock();
    // After the events that the loop already has in hand, so that their requests join this group.
    if (wanted) executor_.post([this] { arrived_.notify_one(); });
    ++unanswered_;
    if (!timer_) count_seconds();
  });
  --unanswered_;
  if (request.failure) std::rethrow_exception(request.failure);
}

void WorkerPool::serve(Connection& db) {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    if (!queue_.has_group()) {
      ++idle_;
      arrived_.wait(lock);
      --idle_;
      continue;
    }
    RequestQueue::Group group = queue_.take_group();
    if (idle_ > 0 && queue_.has_group()) arrived_.notify_one();
    lock.unlock();
    GroupOutcome outcome = run_group(executor_, db, access_, std::move(group.requests));
    resume(std::move(outcome.finished));
    lock.lock();
    queue_.finish(group, outcome.locked);
    // Otherwise each group in the queue would wait as long again, to learn the same.
    if (outcome.unreachable) fail_arrived_before(std::numeric_limits<int64_t>::max(), outcome.unreachable);
    // These may be taken again at once, and so never be in the queue when a second passes.
    if (!outcome.locked.empty()) fail_overdue();
  }
}

void WorkerPool::count_seconds() {
  timer_ = executor_.after(std::chrono::seconds(1), [this] {
    timer_.reset();
    if (unanswered_ == 0) return;
    count_seconds();
    const std::scoped_lock lock(mutex_);
    ++seconds_;
    fail_overdue();
  });
}

void WorkerPool::fail_overdue() {
  fail_arrived_before(seconds_ - kMostSecondsInQueue + 1,
                      std::make_exception_ptr(Unavailable("the wait for the database was too long")));
}

void WorkerPool::fail_arrived_before(int64_t second, const std::exception_ptr& failure) {
  std::vector<Request*> requests = queue_.take_arrived_before(second);
  for (Request* request : requests) request->failure = failure;
  resume(std::move(requests));
}

void WorkerPool::resume(std::vector<Request*> requests) {
  if (requests.empty()) return;
  executor_.post([requests = std::move(requests)] {
    for (const Request* request : requests) request->resume.resume();
  });
}

}  // namespace sudte::store
