#pragma once

#include "simulation/caller.hpp"

namespace sudte::simulation {

// One sale from beginning to end: posted, perhaps twice at once, and then by chance hurried, corrected, replaced,
// credited, invalidated or posted again.
Task<> live_sale(World& world, Caller& caller, int number);

// Declares a contingency, and ends it a while later.
Task<> declare_contingency(World& world, Caller& caller);

}  // namespace sudte::simulation
