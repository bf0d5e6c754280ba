#pragma once

#include "simulation/caller.hpp"

// What a person does, by the manual and through the API alone.
namespace sudte::simulation {

// Declares a contingency, and ends it a while later.
Task<> declare_contingency(World& world, Caller& caller);
Task<> end_declared_contingencies(Caller& caller);

// Tries to acknowledge each warning. It invalidates only what the manual leaves to a person: a document that a caller
// replaced, and one whose invalidation MH refused. False if there was nothing to invalidate.
Task<bool> attend_to_warnings(World& world, Caller& caller);

}  // namespace sudte::simulation
