#pragma once

#include <coroutine>
#include <deque>
#include <exception>
#include <list>
#include <unordered_map>
#include <vector>

#include "store/store.hpp"

namespace sudte::store {

// One call of a Store. It lives in the frame of the coroutine that waits for it.
struct Request {
  ScopeId scope;
  const Store::Work& work;
  int64_t arrived_at = 0;  // In the seconds that WorkerPool counts.
  std::coroutine_handle<> resume;
  std::exception_ptr failure;
};

// The requests that wait for a connection, and which of them go together. Scopes take turns. Not thread-safe.
class RequestQueue {
 public:
  struct Group {
    std::vector<Request*> requests;
    std::vector<ScopeId> scopes;
    bool was_locked = false;
  };

  explicit RequestQueue(Store::Access access) : access_(access) {}

  size_t size() const { return size_; }
  void push(Request& request);

  bool has_group() const { return has_locked_group() || has_ready_group(); }
  // Call it only if has_group(). No other write of the group's scopes is given out until it is finished.
  Group take_group();
  // `locked` are those of its requests whose scope another node held. They wait again, apart from other scopes.
  void finish(const Group& group, const std::vector<Request*>& locked);

  std::vector<Request*> take_arrived_before(int64_t second);

 private:
  struct ScopeQueue {
    std::list<Request*> requests;  // Oldest first.
    bool is_locked = false;
  };

  bool has_locked_group() const { return !locked_.empty() && !is_retrying_locked_; }
  bool has_ready_group() const;
  void release(ScopeId scope);

  const Store::Access access_;
  // A scope that is here is also in ready_, in locked_, or in a group that is running.
  std::unordered_map<ScopeId, ScopeQueue> scopes_;
  std::deque<ScopeId> ready_;
  std::deque<ScopeId> locked_;
  size_t size_ = 0;
  size_t running_ = 0;  // Groups taken from ready_.
  bool is_retrying_locked_ = false;
};

}  // namespace sudte::store
