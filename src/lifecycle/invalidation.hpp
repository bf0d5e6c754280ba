#pragma once

#include <string>

#include "lifecycle/reply.hpp"
#include "lifecycle/step.hpp"

// How a sealed document is invalidated. MH cannot be asked about the event, so it is sent until MH answers.
namespace sudte::lifecycle {

bool may_invalidate(const State& state);
// `request` holds the reason, the replacement and the event's code.
State invalidation_requested(State state, Invalidation request, Instant now);

// MH has met the event's code before, so the next attempt needs an event with another.
bool needs_new_code(const Invalidation& invalidation);
// The next attempt carries a new event: the same request under this code, signed afresh.
State with_next_event(State state, GenerationCode generation_code);

Step wake_invalidation(State state, const StepContext& context);
Step on_invalidation(State state, const Reply& reply, const StepContext& context);

}  // namespace sudte::lifecycle
