#pragma once

#include <cstdint>
#include <optional>

#include "base/time.hpp"
#include "lifecycle/state.hpp"

namespace sudte::lifecycle {

// Why a pending document may not be sent yet.
enum class Hold {
  kNone,
  kCapacity,          // Too many calls to MH are in flight.
  kContingency,       // It waits for its period to end, or for its event.
  kOriginalPending,   // A document that it refers to has no seal yet.
  kOriginalRejected,  // Likewise, and that one needs a correction.
  kOriginalLost,      // A document that it refers to will never be sealed.
};

// The world around a document, at the moment of a transition.
struct Circumstances {
  Instant now;
  Duration retry_max{};
  uint64_t jitter = 0;  // Any random number.
  Hold hold = Hold::kNone;
  Attention deadline = Attention::kNone;  // What its contingency period warns of.
  bool hurried = false;                   // A caller asked for an attempt now.
  Instant call_began;                     // Of the call whose reply is at hand.
  Instant last_answer_at;                 // When MH last answered any call of the account's environment.
};

enum class Action {
  kSend,
  kAsk,
  kInvalidate,
  kWait,  // Until `wake_at`, or with none, until the contingency releases it.
  kDone,
};

// Commit the state, and only then act.
struct Step {
  State state;
  Action action = Action::kDone;
  std::optional<Instant> wake_at;
};

// 1 s after the first failure, doubling up to `most`. Jitter takes off up to a quarter.
Duration backoff(int failures, Duration most, uint64_t jitter);

// The pieces that sending, asking and invalidating share.
State noting_call(State state, const Reply& reply, const Circumstances& around);
Step try_again_later(State state, const Circumstances& around);
Step after_failed_attempt(State state, Outcome outcome, const Circumstances& around);
Step settled(State state);

// MH's policy is spent: three calls in a row for this document got no answer, and no other call did meanwhile.
constexpr bool exhausted_policy(const State& state) { return state.silences >= 3; }

}  // namespace sudte::lifecycle
