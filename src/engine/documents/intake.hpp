#pragma once

#include <map>

#include "engine/services.hpp"

namespace sudte::engine {

// Keeps a scope's pending documents within Settings::max_pending. It counts them only when the sales that this node
// has taken since the last count could have reached the bound.
class Intake {
 public:
  explicit Intake(const Services& services) : services_(services) {}

  // Whether the scope may issue one more.
  Task<bool> admit(store::ScopeId scope);

 private:
  struct Tally {
    int64_t room = 0;
    Instant full_until;
    bool is_counting = false;
  };

  const Services& services_;
  std::map<store::ScopeId, Tally> tallies_;
};

}  // namespace sudte::engine
