#include "lifecycle/invalidation.hpp"

#include "base/result.hpp"

namespace sudte::lifecycle {
namespace {

void note_unanswered(Invalidation& invalidation) {
  if (invalidation.unanswered_event != 0) return;
  invalidation.unanswered_event = invalidation.event;
  invalidation.unanswered_code = invalidation.generation_code;
}

Step invalidated(State state) {
  state.status = Status::kInvalidated;
  state.live = false;
  state.attention = Attention::kNone;
  state.invalidation->status = InvalidationStatus::kAccepted;
  return finished(std::move(state));
}

Step invalidation_refused(State state) {
  state.invalidation->status = InvalidationStatus::kRejected;
  state.attention = state.live ? Attention::kInvalidationRejected : Attention::kReplaced;
  if (state.invalidation->automatic || state.is_late()) state.attention = Attention::kDuplicateStands;
  if (state.invalidation->unanswered_event != 0) state.attention = Attention::kInvalidationInDoubt;
  return finished(std::move(state));
}

}  // namespace

bool may_invalidate(const State& state) { return state.status == Status::kAccepted && !state.invalidating(); }

State invalidation_requested(State state, Invalidation request, Instant now) {
  invariant(may_invalidate(state), "invalidating a document that cannot be invalidated");
  if (state.invalidation) {
    request.event = state.invalidation->event + 1;
    request.unanswered_event = state.invalidation->unanswered_event;
    request.unanswered_code = state.invalidation->unanswered_code;
  }
  request.asked_at = now;
  state.invalidation = std::move(request);
  state.reissued = false;
  state.attention = Attention::kNone;
  state.pending_since = now;
  return state;
}

bool needs_new_code(const Invalidation& invalidation) { return invalidation.last_outcome == Outcome::kRepeatedCode; }

State with_next_event(State state, GenerationCode generation_code) {
  Invalidation& invalidation = *state.invalidation;
  ++invalidation.event;
  invalidation.generation_code = std::move(generation_code);
  invalidation.last_outcome = Outcome::kUndecided;
  return state;
}

Step wake_invalidation(State state, const StepContext& context) {
  if (context.hold == Hold::kCapacity) return {std::move(state), Action::kWait, context.now};
  Invalidation& invalidation = *state.invalidation;
  if (invalidation.in_flight) note_unanswered(invalidation);
  invalidation.in_flight = true;
  state.next_attempt_at.reset();
  return {std::move(state), Action::kInvalidate};
}

Step on_invalidation(State state, const Reply& reply, const StepContext& context) {
  invariant(state.invalidating() && state.invalidation->in_flight, "a reply with no invalidation");
  Invalidation& invalidation = *state.invalidation;
  invalidation.in_flight = false;
  invalidation.mh = reply.message;
  if (reply.may_have_arrived) invalidation.last_outcome = reply.outcome;
  if (reply.leaves_doubt()) note_unanswered(invalidation);

  using enum Outcome;
  switch (reply.outcome) {
    case kSealed: invalidation.seal = reply.seal; return invalidated(std::move(state));
    case kAlreadyInvalidated:
      if (invalidation.unanswered_event != 0) {
        invalidation.event = invalidation.unanswered_event;
        invalidation.generation_code = invalidation.unanswered_code;
      }
      return invalidated(std::move(state));
    case kRefused: return invalidation_refused(std::move(state));
    // The next attempt carries a new event, which MH either seals or answers with 015.
    case kRepeatedCode:
    case kRepeatedNumber:
    case kRepeatedValue: invalidation.last_outcome = kRepeatedCode; [[fallthrough]];
    case kAbsent:
    case kUnannounced:
    case kOutsidePeriod:
    case kSignatureRefused:
    case kNotAuthorized:
    case kLoginRefused:
    case kUndecided:
    case kSilence: return after_failed_attempt(std::move(state), reply.outcome, context);
  }
  invariant_failed("Outcome out of range");
}

}  // namespace sudte::lifecycle
