#pragma once

#include "lifecycle/reply.hpp"
#include "lifecycle/step.hpp"

// How a document gets its verdict. Every function is pure.
//
// Invariant: once a send may have reached MH, nothing is sent again until MH has said that it holds nothing.
namespace sudte::lifecycle {

inline constexpr std::chrono::hours kCorrectionWindow{24};
// How long an unanswered send is still asked about after its document has stopped being live.
inline constexpr std::chrono::days kUnansweredSendWatch{30};

State issued(bool deferred, Instant now);

// A transmitter takes the document up: for the first time, after a wait, or after a crash.
Step on_wake(State state, const StepContext& context);
Step on_send(State state, const Reply& reply, const StepContext& context);
Step on_query(State state, const Reply& reply, const StepContext& context);
// The reply is kSealed if MH holds another document of the sale, which the store does not know.
Step on_sale_query(State state, const Reply& reply, const StepContext& context);

// The send that is under way, if one is, will get no answer on record.
State interrupted(State state);
// MH's query gave this seal. It does not say which revision was sealed, so that is inferred.
State found_sealed(State state, const Reply& reply, Instant now);
// A rejected document stops being live.
State released(State state, Instant now);
// A rejected or a pending document is given up. MH must have said that it holds nothing.
State discarded(State state, Instant now);

}  // namespace sudte::lifecycle
