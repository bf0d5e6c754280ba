#pragma once

#include "lifecycle/contingency.hpp"
#include "lifecycle/step.hpp"

// When one document's silences make an outage, and what then becomes of that document.
namespace sudte::lifecycle {

// Counts the reply to a send or a query.
State noting_call(State state, Action call, const Reply& reply, const StepContext& context);

// MH's policy is spent: three calls in a row got no answer, or three sends did, and no other send had one meanwhile.
constexpr bool exhausted_policy(const State& state) {
  return is_pending(state.status) && (state.silences >= 3 || state.silent_sends >= 3);
}
// The period that a document begins by exhausting the policy.
Period outage_after(const State& state, DocumentId document_id);

// Whether it is certain that no byte of it has left, so that it may still become a contingency document.
bool never_left(const State& state);
// As its next revision, since the contingency fields are signed.
State deferred(State state);

}  // namespace sudte::lifecycle
