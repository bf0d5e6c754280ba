#pragma once

#include <cstdint>
#include <optional>

#include "base/time.hpp"
#include "lifecycle/shared_fault.hpp"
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
  kSharedFault,       // MH refuses its whole account or type, and it is another document's turn to try.
};

// The world around a document, at the moment of a transition.
struct StepContext {
  Instant now;
  Duration retry_max{};
  uint64_t jitter = 0;  // Any random number.
  Hold hold = Hold::kNone;
  std::optional<SharedFault> fault;       // With Hold::kSharedFault.
  Attention deadline = Attention::kNone;  // What its contingency period warns of.
  bool is_manual_retry = false;           // A caller asked for an attempt now.
  Instant call_began;                     // Of the call whose reply is at hand.
  Instant last_answer_at;                 // When MH last answered a send of the account's environment.
};

enum class Action {
  kSend,
  kAsk,
  kAskAboutSale,  // About the codes from State::unchecked_code.
  kInvalidate,
  kWait,          // Until `wake_at`, or with none, until the contingency releases it.
  kWaitOutFault,  // Until the shared fault is gone, or it is this document's turn to find out.
  kDone,
};

constexpr bool is_call(Action action) { return action <= Action::kInvalidate; }

// Commit the state, and only then act.
struct Step {
  State state;
  Action action = Action::kDone;
  std::optional<Instant> wake_at;
};

// 1 s after the first failure, doubling up to `most`. Jitter takes off up to a quarter.
Duration backoff(int failures, Duration most, uint64_t jitter);

// The pieces that sending, asking and invalidating share.
Step try_again_later(State state, const StepContext& context);
Step after_failed_attempt(State state, Outcome outcome, const StepContext& context);
Step finished(State state);

}  // namespace sudte::lifecycle
