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
  state.strays.clear();
  state.correctable_until.reset();
  state.watch_until.reset();
  return settled(std::move(state)).state;
}

// Soon after a document is given up, a send may well be on its way. Days later it hardly is: the wait is `retry_max`
// at first, and as much again for each hour that has passed.
Step ask_again_later(State state, const Circumstances& around) {
  if (!state.watch_until) return try_again_later(std::move(state), around);
  const auto hours = std::chrono::floor<std::chrono::hours>(around.now - (*state.watch_until - kStrayWatch));
  Circumstances slower = around;
  slower.retry_max *= 1 + std::max<int64_t>(hours.count(), 0);
  return try_again_later(std::move(state), slower);
}

// A document with a rejection has two things left to wait for: a stray send, and the end of its window.
Step watch_rejected(State state, const Circumstances& around) {
  if (state.live && around.now >= *state.correctable_until) state = released(std::move(state), around.now);
  if (state.watch_until && around.now >= *state.watch_until) {
    state.watch_until.reset();
    state.strays.clear();
  }
  if (!state.strays.empty()) return ask_again_later(std::move(state), around);

  Step step = settled(std::move(state));
  if (step.state.live) {
    step.action = Action::kWait;
    step.wake_at = step.state.correctable_until;
  }
  return step;
}

Step rejected(State state, const Circumstances& around) {
  state.status = Status::kRejected;
  state.attention = around.hold == Hold::kOriginalLost ? Attention::kOriginalLost : Attention::kNone;
  if (!state.correctable_until) state.correctable_until = around.now + kCorrectionWindow;
  state = settled(std::move(state)).state;
  // The last answer may be older than a stray, so a closed window waits for one more query.
  if (!state.strays.empty()) return try_again_later(std::move(state), around);
  return watch_rejected(std::move(state), around);
}

Step wait_out_fault(State state, const SharedFault& fault) {
  if (state.status != Status::kContingency) state.status = Status::kError;
  // The text of a 004 is kept, for it becomes the rejection's if MH turns out to hold nothing.
  if (!awaits_query(state)) state.mh = fault.message;
  state.attention = attention_for_fault(fault.outcome);
  state.next_attempt_at = fault.next_test_at;
  return {std::move(state), Action::kWaitOutFault};
}

Step after_no_verdict(State state, Outcome outcome, const Circumstances& around) {
  Step step = after_failed_attempt(std::move(state), outcome, around);
  return around.hold == Hold::kSharedFault ? wait_out_fault(std::move(step.state), *around.fault) : step;
}

Step after_failed_query(State state, const Reply& reply, const Circumstances& around) {
  if (state.status != Status::kContingency) state.status = Status::kError;
  if (!awaits_query(state)) state.mh = reply.message;
  return after_no_verdict(std::move(state), reply.outcome, around);
}

Step send_unless_held(State state, const Circumstances& around) {
  switch (around.hold) {
    case Hold::kNone:
      if (!state.unchecked_code.empty() && !state.delivered_unchecked) return {std::move(state), Action::kAskAboutSale};
      state.status = Status::kSending;
      state.next_attempt_at.reset();
      return {std::move(state), Action::kSend};
    case Hold::kCapacity: return {std::move(state), Action::kWait, around.now};
    case Hold::kContingency:
      if (state.deferred) state.status = Status::kContingency;
      state.attention = around.deadline;
      // An event may not list a sealed document, so a stray is watched even now.
      if (!state.strays.empty()) return try_again_later(std::move(state), around);
      state.next_attempt_at.reset();
      return {std::move(state), Action::kWait};
    case Hold::kOriginalPending:
    case Hold::kOriginalRejected:
      state.attention = around.hold == Hold::kOriginalRejected ? Attention::kOriginalRejected : around.deadline;
      return try_again_later(std::move(state), around);
    case Hold::kOriginalLost:
      state.mh = Message{.text = "No se envió: el documento relacionado no obtuvo sello."};
      return rejected(std::move(state), around);
    case Hold::kSharedFault: return wait_out_fault(std::move(state), *around.fault);
  }
  invariant_failed("Hold out of range");
}

Step wake_pending(State state, const Circumstances& around) {
  // If it was being sent, its driver is gone, and with it the answer.
  state = interrupted(std::move(state));
  if (around.hold == Hold::kCapacity || around.hold == Hold::kSharedFault) {
    return send_unless_held(std::move(state), around);
  }
  const bool could_send = around.hold == Hold::kNone;
  if (!state.strays.empty() || (could_send && (state.last_send || around.hurried))) {
    return {std::move(state), Action::kAsk};
  }
  return send_unless_held(std::move(state), around);
}

}  // namespace

State issued(bool deferred, Instant now) {
  return {.status = deferred ? Status::kContingency : Status::kSigned, .deferred = deferred, .pending_since = now};
}

Step on_wake(State state, const Circumstances& around) {
  if (is_pending(state.status)) return wake_pending(std::move(state), around);
  if (is_sealed(state.status)) {
    return state.invalidating() ? wake_invalidation(std::move(state), around) : settled(std::move(state));
  }
  if (state.strays.empty()) return watch_rejected(std::move(state), around);
  // Format 1 stopped asking after an hour.
  if (!state.live && !state.watch_until) state.watch_until = around.now + kStrayWatch;
  return {std::move(state), Action::kAsk};
}

Step on_send(State state, const Reply& reply, const Circumstances& around) {
  invariant(state.status == Status::kSending, "a reply with no send");
  state = noting_call(std::move(state), Action::kSend, reply, around);
  state.status = Status::kError;
  state.mh = reply.message;
  if (reply.may_have_arrived) state.last_send = reply.outcome;
  if (reply.leaves_doubt()) state.strays.insert(state.revision);
  // No send of ours explains it, and an earlier sale with the same id would have had the same code.
  if (reply.outcome == Outcome::kRepeatedCode && state.strays.empty()) state.strays.insert(kUnknownRevision);

  using enum Outcome;
  switch (reply.outcome) {  // No default: a new outcome must fail the build until it is handled.
    case kSealed: return settled(sealed(std::move(state), reply, around.now));
    case kRefused: return rejected(std::move(state), around);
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
    case kSilence: return after_no_verdict(std::move(state), reply.outcome, around);
  }
  invariant_failed("Outcome out of range");
}

Step on_query(State state, const Reply& reply, const Circumstances& around) {
  state = noting_call(std::move(state), Action::kAsk, reply, around);
  if (reply.outcome == Outcome::kSealed) return settled(found_sealed(std::move(state), reply, around.now));

  const bool absent = reply.outcome == Outcome::kAbsent;
  if (!is_pending(state.status)) {
    return absent ? watch_rejected(std::move(state), around) : ask_again_later(std::move(state), around);
  }
  if (!absent) return after_failed_query(std::move(state), reply, around);

  if (state.attention == Attention::kPassword) state.attention = Attention::kNone;
  if (state.last_send == Outcome::kRepeatedCode) {
    // MH contradicts itself. Sending again at once would only loop.
    state.last_send = Outcome::kUndecided;
    return after_failed_attempt(std::move(state), Outcome::kRepeatedCode, around);
  }
  return awaits_query(state) ? rejected(std::move(state), around) : send_unless_held(std::move(state), around);
}

Step on_sale_query(State state, const Reply& reply, const Circumstances& around) {
  const bool is_unsealed = is_pending(state.status);
  state = noting_call(std::move(state), Action::kAskAboutSale, reply, around);
  if (reply.outcome == Outcome::kAbsent) {
    state.unchecked_code.clear();
    return is_unsealed ? send_unless_held(std::move(state), around) : settled(std::move(state));
  }
  if (reply.outcome != Outcome::kSealed) {
    return is_unsealed ? after_failed_query(std::move(state), reply, around)
                       : try_again_later(std::move(state), around);
  }
  // The unchecked code is kept, so that whatever follows in this sale meets the same seal.
  if (is_unsealed) {
    state = discarded(std::move(state), around.now);
    state.mh = Message{.text = "No se envió: Hacienda ya tiene sellado otro documento de esta venta."};
  }
  if (state.attention != Attention::kInvalidationInDoubt) state.attention = Attention::kSaleSealedBeforeRestore;
  return is_unsealed ? watch_rejected(std::move(state), around) : Step{settled(std::move(state)).state, Action::kDone};
}

State interrupted(State state) {
  if (state.status != Status::kSending) return state;
  state.status = Status::kError;
  state.last_send = Outcome::kSilence;
  state.strays.insert(state.revision);
  state.mh = Message{.text = "El envío se interrumpió antes de conocer la respuesta de Hacienda."};
  return state;
}

State found_sealed(State state, const Reply& reply, Instant now) {
  state = interrupted(std::move(state));
  const int last_stray = state.strays.empty() ? kUnknownRevision : *state.strays.rbegin();
  Attention attention = Attention::kNone;
  if (last_stray == kUnknownRevision) {
    // Every send on record was answered without a seal.
    attention = is_pending(state.status) ? Attention::kSealedEarlier : Attention::kAmbiguousSeal;
  } else {
    if (last_stray != state.revision && state.live) attention = Attention::kEarlierRevisionSealed;
    if (state.strays.size() > 1) attention = Attention::kAmbiguousSeal;
    state.revision = last_stray;
  }
  state.sealed_after_rejection = !is_pending(state.status);
  state = sealed(std::move(state), reply, now);
  state.attention = attention;
  return state;
}

State released(State state, Instant now) {
  state.live = false;
  state.attention = Attention::kNone;
  if (!state.strays.empty()) state.watch_until = now + kStrayWatch;
  return state;
}

State discarded(State state, Instant now) {
  state = settled(interrupted(std::move(state))).state;
  state.status = Status::kDiscarded;
  return state.live ? released(std::move(state), now) : state;
}

}  // namespace sudte::lifecycle
