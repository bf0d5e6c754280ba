#include "lifecycle/transmission.hpp"

#include <algorithm>

#include "base/result.hpp"
#include "lifecycle/invalidation.hpp"
#include "lifecycle/outage.hpp"

namespace sudte::lifecycle {
namespace {

// The last send got code 004, and no query has said what that means.
bool awaits_query(const State& state) {
  return state.last_send == Outcome::kRepeatedCode || state.last_send == Outcome::kRepeatedNumber ||
         state.last_send == Outcome::kRepeatedValue;
}

State sealed(State state, const Reply& reply, Instant now) {
  state.status = Status::kAccepted;
  state.seal = reply.seal;
  state.sealed_at = now;
  state.mh = reply.message;
  state.attention = Attention::kNone;
  state.last_send.reset();
  state.unanswered_sends.clear();
  state.correctable_until.reset();
  state.watch_until.reset();
  return finished(std::move(state)).state;
}

// Soon after a document is given up, a send may well be on its way. Days later it hardly is: the wait is `retry_max`
// at first, and as much again for each hour that has passed.
Step ask_again_later(State state, const StepContext& context) {
  if (!state.watch_until) return try_again_later(std::move(state), context);
  const auto hours = std::chrono::floor<std::chrono::hours>(context.now - (*state.watch_until - kUnansweredSendWatch));
  StepContext slower = context;
  slower.retry_max *= 1 + std::max<int64_t>(hours.count(), 0);
  return try_again_later(std::move(state), slower);
}

// A document with a rejection has two things left to wait for: an unanswered send, and the end of its window.
Step watch_rejected(State state, const StepContext& context) {
  if (state.live && context.now >= *state.correctable_until) state = released(std::move(state), context.now);
  // An answer says nothing of the time since its query left.
  const Instant known_up_to = state.unanswered_sends.empty() ? context.now : context.call_began;
  if (state.watch_until && known_up_to >= *state.watch_until) {
    state.watch_until.reset();
    state.unanswered_sends.clear();
  }
  if (!state.unanswered_sends.empty()) return ask_again_later(std::move(state), context);

  Step step = finished(std::move(state));
  if (step.state.live) {
    step.action = Action::kWait;
    step.wake_at = step.state.correctable_until;
  }
  return step;
}

Step rejected(State state, const StepContext& context) {
  state.status = Status::kRejected;
  state.attention = context.hold == Hold::kOriginalLost ? Attention::kOriginalLost : Attention::kNone;
  if (!state.correctable_until) state.correctable_until = context.now + kCorrectionWindow;
  state = finished(std::move(state)).state;
  // The last answer may be older than an unanswered send, so a closed window waits for one more query.
  if (!state.unanswered_sends.empty()) return try_again_later(std::move(state), context);
  return watch_rejected(std::move(state), context);
}

Step wait_out_fault(State state, const SharedFault& fault) {
  if (state.status != Status::kContingency) state.status = Status::kError;
  // The text of a 004 is kept, for it becomes the rejection's if MH turns out to hold nothing.
  if (!awaits_query(state)) state.mh = fault.message;
  state.attention = attention_for_fault(fault.outcome);
  state.next_attempt_at = fault.next_test_at;
  return {std::move(state), Action::kWaitOutFault};
}

Step after_no_verdict(State state, Outcome outcome, const StepContext& context) {
  Step step = after_failed_attempt(std::move(state), outcome, context);
  return context.hold == Hold::kSharedFault ? wait_out_fault(std::move(step.state), *context.fault) : step;
}

Step after_failed_query(State state, const Reply& reply, const StepContext& context) {
  if (state.status != Status::kContingency) state.status = Status::kError;
  if (!awaits_query(state)) state.mh = reply.message;
  return after_no_verdict(std::move(state), reply.outcome, context);
}

Step send_unless_held(State state, const StepContext& context) {
  switch (context.hold) {
    case Hold::kNone:
      if (!state.unchecked_code.empty() && !state.delivered_unchecked) return {std::move(state), Action::kAskAboutSale};
      state.status = Status::kSending;
      state.next_attempt_at.reset();
      return {std::move(state), Action::kSend};
    case Hold::kCapacity: return {std::move(state), Action::kWait, context.now};
    case Hold::kContingency:
      if (state.deferred) state.status = Status::kContingency;
      state.attention = context.deadline;
      // An event may not list a sealed document, so an unanswered send is watched even now.
      if (!state.unanswered_sends.empty()) return try_again_later(std::move(state), context);
      state.next_attempt_at.reset();
      return {std::move(state), Action::kWait};
    case Hold::kOriginalPending:
    case Hold::kOriginalRejected:
      state.attention = context.hold == Hold::kOriginalRejected ? Attention::kOriginalRejected : context.deadline;
      return try_again_later(std::move(state), context);
    case Hold::kOriginalLost:
      state.mh = Message{.text = "No se envió: el documento relacionado no obtuvo sello."};
      return rejected(std::move(state), context);
    case Hold::kSharedFault: return wait_out_fault(std::move(state), *context.fault);
  }
  invariant_failed("Hold out of range");
}

Step wake_pending(State state, const StepContext& context) {
  // If it was being sent, its transmitter is gone, and with it the answer.
  state = interrupted(std::move(state));
  if (context.hold == Hold::kCapacity || context.hold == Hold::kSharedFault) {
    return send_unless_held(std::move(state), context);
  }
  const bool could_send = context.hold == Hold::kNone;
  if (!state.unanswered_sends.empty() || (could_send && (state.last_send || context.is_manual_retry))) {
    return {std::move(state), Action::kAsk};
  }
  return send_unless_held(std::move(state), context);
}

}  // namespace

State issued(bool deferred, Instant now) {
  return {.status = deferred ? Status::kContingency : Status::kSigned, .deferred = deferred, .pending_since = now};
}

Step on_wake(State state, const StepContext& context) {
  if (is_pending(state.status)) return wake_pending(std::move(state), context);
  if (is_sealed(state.status)) {
    return state.invalidating() ? wake_invalidation(std::move(state), context) : finished(std::move(state));
  }
  if (state.unanswered_sends.empty()) return watch_rejected(std::move(state), context);
  // Format 1 stopped asking after an hour.
  if (!state.live && !state.watch_until) state.watch_until = context.now + kUnansweredSendWatch;
  return {std::move(state), Action::kAsk};
}

Step on_send(State state, const Reply& reply, const StepContext& context) {
  invariant(state.status == Status::kSending, "a reply with no send");
  state = noting_call(std::move(state), Action::kSend, reply, context);
  state.status = Status::kError;
  state.mh = reply.message;
  if (reply.may_have_arrived) state.last_send = reply.outcome;
  if (reply.leaves_doubt()) state.unanswered_sends.insert(state.revision);
  // No send of ours explains it, and an earlier sale with the same id would have had the same code.
  if (reply.outcome == Outcome::kRepeatedCode && state.unanswered_sends.empty())
    state.unanswered_sends.insert(kUnknownRevision);

  using enum Outcome;
  switch (reply.outcome) {  // No default: a new outcome must fail the build until it is handled.
    case kSealed: return finished(sealed(std::move(state), reply, context.now));
    case kRefused: return rejected(std::move(state), context);
    // "Already exists" can hide our own seal, so it is no verdict until the query has answered.
    case kRepeatedCode:
    case kRepeatedNumber:
    case kRepeatedValue: return {std::move(state), Action::kAsk};
    case kUnannounced:
    case kOutsidePeriod:
      if (state.deferred) state.status = Status::kContingency;
      [[fallthrough]];
    case kAbsent:
    case kAlreadyInvalidated:
    case kSignatureRefused:
    case kNotAuthorized:
    case kLoginRefused:
    case kUndecided:
    case kSilence: return after_no_verdict(std::move(state), reply.outcome, context);
  }
  invariant_failed("Outcome out of range");
}

Step on_query(State state, const Reply& reply, const StepContext& context) {
  state = noting_call(std::move(state), Action::kAsk, reply, context);
  if (reply.outcome == Outcome::kSealed) return finished(found_sealed(std::move(state), reply, context.now));

  const bool absent = reply.outcome == Outcome::kAbsent;
  if (!is_pending(state.status)) {
    return absent ? watch_rejected(std::move(state), context) : ask_again_later(std::move(state), context);
  }
  if (!absent) return after_failed_query(std::move(state), reply, context);

  if (state.attention == Attention::kPassword) state.attention = Attention::kNone;
  if (state.last_send == Outcome::kRepeatedCode) {
    // MH contradicts itself. Sending again at once would only loop.
    state.last_send = Outcome::kUndecided;
    return after_failed_attempt(std::move(state), Outcome::kRepeatedCode, context);
  }
  return awaits_query(state) ? rejected(std::move(state), context) : send_unless_held(std::move(state), context);
}

Step on_sale_query(State state, const Reply& reply, const StepContext& context) {
  const bool is_unsealed = is_pending(state.status);
  state = noting_call(std::move(state), Action::kAskAboutSale, reply, context);
  if (reply.outcome == Outcome::kAbsent) {
    state.unchecked_code = {};
    return is_unsealed ? send_unless_held(std::move(state), context) : finished(std::move(state));
  }
  if (reply.outcome != Outcome::kSealed) {
    return is_unsealed ? after_failed_query(std::move(state), reply, context)
                       : try_again_later(std::move(state), context);
  }
  // The unchecked code is kept, so that whatever follows in this sale meets the same seal.
  if (is_unsealed) {
    state = discarded(std::move(state), context.now);
    state.mh = Message{.text = "No se envió: Hacienda ya tiene sellado otro documento de esta venta."};
  }
  if (state.attention != Attention::kInvalidationInDoubt) state.attention = Attention::kSaleSealedBeforeRestore;
  return is_unsealed ? watch_rejected(std::move(state), context)
                     : Step{finished(std::move(state)).state, Action::kDone};
}

State interrupted(State state) {
  if (state.status != Status::kSending) return state;
  state.status = Status::kError;
  state.last_send = Outcome::kSilence;
  state.unanswered_sends.insert(state.revision);
  state.mh = Message{.text = "El envío se interrumpió antes de conocer la respuesta de Hacienda."};
  return state;
}

State found_sealed(State state, const Reply& reply, Instant now) {
  state = interrupted(std::move(state));
  const int last_unanswered = state.unanswered_sends.empty() ? kUnknownRevision : *state.unanswered_sends.rbegin();
  Attention attention = Attention::kNone;
  if (last_unanswered == kUnknownRevision) {
    // Every send on record was answered without a seal.
    attention = is_pending(state.status) ? Attention::kSealedEarlier : Attention::kAmbiguousSeal;
  } else {
    if (last_unanswered != state.revision && state.live) attention = Attention::kEarlierRevisionSealed;
    if (state.unanswered_sends.size() > 1) attention = Attention::kAmbiguousSeal;
    state.revision = last_unanswered;
  }
  state.sealed_after_rejection = !is_pending(state.status);
  state = sealed(std::move(state), reply, now);
  state.attention = attention;
  return state;
}

State released(State state, Instant now) {
  state.live = false;
  state.attention = Attention::kNone;
  if (!state.unanswered_sends.empty()) state.watch_until = now + kUnansweredSendWatch;
  return state;
}

State discarded(State state, Instant now) {
  state = finished(interrupted(std::move(state))).state;
  state.status = Status::kDiscarded;
  return state.live ? released(std::move(state), now) : state;
}

}  // namespace sudte::lifecycle
