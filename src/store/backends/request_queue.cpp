#include "store/backends/request_queue.hpp"

#include <ranges>

namespace sudte::store {
namespace {

constexpr size_t kLargestGroup = 256;
// Each group costs a commit. So a third one runs at the same time only when it has many scopes to carry.
constexpr size_t kUsualGroups = 2;
constexpr size_t kScopesForAnotherGroup = 64;

}  // namespace

void RequestQueue::push(Request& request) {
  const auto [entry, is_new] = scopes_.try_emplace(request.scope);
  entry->second.requests.push_back(&request);
  if (is_new) ready_.push_back(request.scope);
  ++size_;
}

bool RequestQueue::has_ready_group() const {
  return ready_.size() >= (running_ < kUsualGroups ? 1 : kScopesForAnotherGroup);
}

RequestQueue::Group RequestQueue::take_group() {
  Group group{.was_locked = has_locked_group()};
  std::deque<ScopeId>& turns = group.was_locked ? locked_ : ready_;
  const size_t most = access_ == Store::Access::kScan ? 1 : kLargestGroup;
  for (; !turns.empty() && group.requests.size() < most; turns.pop_front()) {
    ScopeQueue& queue = scopes_.at(turns.front());
    queue.is_locked = false;
    for (; !queue.requests.empty() && group.requests.size() < most; queue.requests.pop_front()) {
      group.requests.push_back(queue.requests.front());
    }
    group.scopes.push_back(turns.front());
  }
  size_ -= group.requests.size();
  if (group.was_locked) {
    is_retrying_locked_ = true;
  } else {
    ++running_;
  }
  // Reads need not wait for each other.
  if (access_ != Store::Access::kWrite) {
    for (const ScopeId scope : std::exchange(group.scopes, {})) release(scope);
  }
  return group;
}

void RequestQueue::finish(const Group& group, const std::vector<Request*>& locked) {
  for (Request* request : locked | std::views::reverse) {
    ScopeQueue& queue = scopes_.at(request->scope);
    queue.requests.push_front(request);
    queue.is_locked = true;
  }
  size_ += locked.size();
  for (const ScopeId scope : group.scopes) release(scope);
  if (group.was_locked) {
    is_retrying_locked_ = false;
  } else {
    --running_;
  }
}

void RequestQueue::release(ScopeId scope) {
  const ScopeQueue& queue = scopes_.at(scope);
  if (queue.requests.empty()) {
    scopes_.erase(scope);
  } else {
    (queue.is_locked ? locked_ : ready_).push_back(scope);
  }
}

std::vector<Request*> RequestQueue::take_arrived_before(int64_t second) {
  std::vector<Request*> taken;
  for (auto& [scope, queue] : scopes_) {
    for (; !queue.requests.empty() && queue.requests.front()->arrived_at < second; queue.requests.pop_front()) {
      taken.push_back(queue.requests.front());
    }
  }
  size_ -= taken.size();
  for (const ScopeId scope : std::exchange(ready_, {})) release(scope);
  for (const ScopeId scope : std::exchange(locked_, {})) release(scope);
  return taken;
}

}  // namespace sudte::store
