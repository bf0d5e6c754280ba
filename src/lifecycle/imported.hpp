#pragma once

#include "lifecycle/state.hpp"

// The states of a document that other software issued. None of them has anything to send.
namespace sudte::lifecycle {

State imported(std::string seal, Instant sealed_at);
// For a valid document, with no invalidation of sudte's under way.
State invalidated_elsewhere(State state, Invalidation event);
// MH's rejection of that event has turned up, so the document was valid all along.
State with_invalidation_rejected(State state);

}  // namespace sudte::lifecycle
