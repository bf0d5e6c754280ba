#include "store/backends/worker_pool.hpp"

#include <algorithm>

namespace sudte::store {
namespace {

constexpr size_t kLongestQueue = 20'000;
constexpr size_t kLargestGroup = 256;
// When many callers are writing, waiting a moment for more of them saves disk syncs and rewritten pages, which cost
// more than the statements. One caller or two never wait, nor does a full queue.
constexpr size_t kSmallestCrowd = 3;
constexpr size_t kFullQueue = 64;
constexpr std::chrono::microseconds kWaitPerWriter{500};
constexpr std::chrono::microseconds kLongestWait{10'000};

}  // namespace

WorkerPool::WorkerPool(Executor& executor, Store::Access access, std::vector<std::unique_ptr<Connection>> connections)
    : executor_(executor), access_(access), connections_(std::move(connections)) {
  for (const auto& connection : connections_) threads_.emplace_back([this, &connection] { serve(*connection); });
}

WorkerPool::~WorkerPool() {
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
    queue_.push_back(&request);
    const bool wanted = idle_ > 0 && !busy_scopes_.contains(scope);
    lock.unlock();
    if (wanted) arrived_.notify_one();
  });
  if (request.failure) std::rethrow_exception(request.failure);
}

void WorkerPool::serve(Connection& db) {
  const bool writes = access_ == Store::Access::kWrite;
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    const Group group = take_group();
    if (group.empty()) {
      ++idle_;
      arrived_.wait(lock);
      --idle_;
      continue;
    }
    const ScopeId scope = group.front()->scope;
    if (writes) busy_scopes_.insert(scope);
    lock.unlock();
    run_group(db, group);
    executor_.post([group] {
      for (const Request* request : group) request->resume.resume();
    });
    lock.lock();
    if (writes) gather(lock, group.size());
    busy_scopes_.erase(scope);
    if (idle_ > 0 && !queue_.empty()) arrived_.notify_one();
  }
}

void WorkerPool::gather(std::unique_lock<std::mutex>& lock, size_t last_group) {
  crowd_ = std::max(last_group, crowd_ * 7 / 8);
  if (crowd_ < kSmallestCrowd || queue_.size() >= kFullQueue) return;
  const auto wait = std::min(kWaitPerWriter * static_cast<int64_t>(crowd_), kLongestWait);
  lock.unlock();
  std::this_thread::sleep_for(wait);
  lock.lock();
}

// A transaction locks one scope, so a group is of one scope. Two threads on the same would only wait for each other.
WorkerPool::Group WorkerPool::take_group() {
  const auto first =
      std::ranges::find_if(queue_, [&](const Request* request) { return !busy_scopes_.contains(request->scope); });
  if (first == queue_.end()) return {};
  const ScopeId scope = (*first)->scope;
  const size_t most = access_ == Store::Access::kScan ? 1 : kLargestGroup;
  Group group;
  std::erase_if(queue_, [&](Request* request) {
    const bool joins = request->scope == scope && group.size() < most;
    if (joins) group.push_back(request);
    return joins;
  });
  return group;
}

void WorkerPool::run_group(Connection& db, const Group& group) const {
  if (attempt(db, group) != Fate::kUndone) return;
  // One request failed, or the connection had gone stale. Neither is a reason to fail the others.
  for (std::span rest(group); !rest.empty(); rest = rest.subspan(1)) {
    if (attempt(db, rest.first(1)) != Fate::kUnreachable) continue;
    for (Request* request : rest) request->failure = rest.front()->failure;
    return;
  }
}

WorkerPool::Fate WorkerPool::attempt(Connection& db, std::span<Request* const> group) const {
  Fate fate = Fate::kUnreachable;
  std::exception_ptr failure;
  try {
    if (access_ == Store::Access::kWrite) {
      db.begin_write(group.front()->scope);
    } else {
      db.begin_read();
    }
    fate = Fate::kUndone;
    for (const Request* request : group) request->work(db);
    fate = Fate::kUnknown;
    db.commit();
    fate = Fate::kCommitted;
  } catch (const Refused&) {
    // A statement that was only queued fails with the commit.
    if (fate == Fate::kUnknown) fate = Fate::kUndone;
    failure = std::current_exception();
  } catch (...) {
    failure = std::current_exception();
  }
  if (failure) db.rollback();
  for (Request* request : group) request->failure = failure;
  return fate;
}

}  // namespace sudte::store
