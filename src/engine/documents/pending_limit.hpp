#pragma once

#include <map>

#include "engine/services.hpp"

namespace sudte::engine {

// Keeps a scope's pending documents within Settings::max_pending. It counts them only when the sales that this node
// has taken since the last count could have reached the bound.
class PendingLimit {
 public:
  explicit PendingLimit(const Services& services) : services_(services) {}

  // Whether the scope may issue one more.
  Task<bool> admit(store::ScopeId scope);

 private:
  struct Count {
    int64_t room = 0;
    Instant full_until;
    bool is_counting = false;
  };

  const Services& services_;
  std::map<store::ScopeId, Count> counts_;
};

}  // namespace sudte::engine
