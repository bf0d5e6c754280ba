#pragma once

#include "lifecycle/state.hpp"

// The states of a document that other software issued. None of them has anything to send.
namespace sudte::lifecycle {

State imported(std::string seal, Instant sealed_at);
// For a valid document, with no invalidation of sudte's under way.
State invalidated_elsewhere(State state, Invalidation event);

}  // namespace sudte::lifecycle
