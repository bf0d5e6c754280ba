#include "lifecycle/outage.hpp"

#include "base/result.hpp"

namespace sudte::lifecycle {
namespace {

void forget_silences(State& state) {
  state.silences = 0;
  state.silent_sends = 0;
  state.has_local_fault = false;
  state.silent_since.reset();
}

}  // namespace

State noting_call(State state, Action call, const Reply& reply, const StepContext& context) {
  // An answer from the future was heard before the clock was set back.
  if (state.silent_since && context.last_answer_at > *state.silent_since && context.last_answer_at <= context.now) {
    forget_silences(state);
  }
  if (reply.outcome == Outcome::kSilence) {
    if (!state.silent_since || *state.silent_since > context.now) state.silent_since = context.call_began;
    ++state.silences;
    if (call == Action::kSend) ++state.silent_sends;
    state.has_local_fault |= reply.is_local_fault;
  } else if (call == Action::kSend || reply.outcome == Outcome::kLoginRefused || state.silent_sends == 0) {
    forget_silences(state);
  } else {
    state.silences = 0;
  }
  return state;
}

Period outage_after(const State& state, DocumentId document_id) {
  return {.cause = cause_of_outage(state.has_local_fault),
          .started_at = state.silent_since.value(),
          .trial_document = std::move(document_id)};
}

bool never_left(const State& state) {
  const bool is_at_rest = state.status == Status::kSigned || state.status == Status::kError;
  return is_at_rest && !state.deferred && state.revision == 1 && !state.last_send && state.unanswered_sends.empty();
}

State deferred(State state) {
  invariant(never_left(state), "signing again what MH may hold");
  forget_silences(state);
  state.status = Status::kContingency;
  state.deferred = true;
  ++state.revision;
  state.delivered_unchecked = !state.unchecked_code.empty();
  state.failures = 0;
  state.next_attempt_at.reset();
  state.mh.reset();
  state.attention = Attention::kNone;
  return state;
}

}  // namespace sudte::lifecycle
