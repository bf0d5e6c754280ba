#include "lifecycle/transmission.hpp"

#include "base/result.hpp"
#include "lifecycle/invalidation.hpp"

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

// A document with a rejection has two things left to wait for: a stray send, and the end of its window.
Step watch_rejected(State state, const Circumstances& around) {
  if (state.live && around.now >= *state.correctable_until) state = released(std::move(state), around.now);
  if (state.watch_until && around.now >= *state.watch_until) state.watch_until.reset();
  if (!state.strays.empty() && (state.live || state.watch_until)) return try_again_later(std::move(state), around);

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

Step send_unless_held(State state, const Circumstances& around) {
  switch (around.hold) {
    case Hold::kNone:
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
  }
  invariant_failed("Hold out of range");
}

Step wake_pending(State state, const Circumstances& around) {
  if (state.status == Status::kSending) {
    // Its driver is gone, and with it the answer.
    state.status = Status::kError;
    state.last_send = Outcome::kSilence;
    state.strays.insert(state.revision);
    state.mh = Message{.text = "El envío se interrumpió antes de conocer la respuesta de Hacienda."};
  }
  if (around.hold == Hold::kCapacity) return {std::move(state), Action::kWait, around.now};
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
  const bool watching = !state.strays.empty() && (state.live || state.watch_until);
  return watching ? Step{std::move(state), Action::kAsk} : watch_rejected(std::move(state), around);
}

Step on_send(State state, const Reply& reply, const Circumstances& around) {
  invariant(state.status == Status::kSending, "a reply with no send");
  state = noting_call(std::move(state), reply, around);
  state.status = Status::kError;
  state.mh = reply.message;
  if (reply.may_have_arrived) state.last_send = reply.outcome;
  if (reply.leaves_doubt()) state.strays.insert(state.revision);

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
    case kSilence: return after_failed_attempt(std::move(state), reply.outcome, around);
  }
  invariant_failed("Outcome out of range");
}

Step on_query(State state, const Reply& reply, const Circumstances& around) {
  state = noting_call(std::move(state), reply, around);
  if (reply.outcome == Outcome::kSealed) return settled(found_sealed(std::move(state), reply, around.now));

  const bool absent = reply.outcome == Outcome::kAbsent;
  if (!is_pending(state.status)) {
    return absent ? watch_rejected(std::move(state), around) : try_again_later(std::move(state), around);
  }
  if (!absent) {
    if (state.status != Status::kContingency) state.status = Status::kError;
    // The text of a 004 is kept, for it becomes the rejection's if MH turns out to hold nothing.
    if (!awaits_query(state)) state.mh = reply.message;
    return after_failed_attempt(std::move(state), reply.outcome, around);
  }

  if (state.attention == Attention::kPassword) state.attention = Attention::kNone;
  if (state.last_send == Outcome::kRepeatedCode) {
    // MH contradicts itself. Sending again at once would only loop.
    state.last_send = Outcome::kUndecided;
    return after_failed_attempt(std::move(state), Outcome::kRepeatedCode, around);
  }
  return awaits_query(state) ? rejected(std::move(state), around) : send_unless_held(std::move(state), around);
}

State found_sealed(State state, const Reply& reply, Instant now) {
  Attention attention = Attention::kNone;
  if (state.strays.size() == 1) {
    // Every other send was answered without a seal.
    const int revision = *state.strays.begin();
    if (revision != state.revision) attention = Attention::kEarlierRevisionSealed;
    state.revision = revision;
  } else if (state.strays.size() > 1) {
    attention = Attention::kAmbiguousSeal;
    state.revision = *state.strays.rbegin();
  } else if (state.revision > 1 || !is_pending(state.status)) {
    attention = Attention::kAmbiguousSeal;
  }
  state.sealed_after_rejection = !is_pending(state.status);
  if (!state.live) attention = Attention::kSealedAfterRelease;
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

}  // namespace sudte::lifecycle
