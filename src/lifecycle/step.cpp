#include "lifecycle/step.hpp"

#include <algorithm>

namespace sudte::lifecycle {
namespace {

constexpr std::chrono::hours kOverdueAfter{6};
constexpr int kFailuresBeforeDoubt = 3;

Attention attention_after(const State& state, Outcome outcome, const StepContext& context) {
  using enum Attention;
  if (const Attention shared = attention_for_fault(outcome); shared != kNone) return shared;
  if (outcome == Outcome::kRepeatedCode && state.failures >= kFailuresBeforeDoubt) return kUnconfirmedDuplicate;
  if (context.deadline != kNone) return context.deadline;
  // Silence does not show that a cause found earlier is gone.
  if (state.attention != kNone) return state.attention;
  // A pending contingency document has deadlines of its own.
  const bool overdue = (!state.deferred || state.invalidating()) && state.pending_since &&
                       context.now >= *state.pending_since + kOverdueAfter;
  return overdue ? kOverdue : kNone;
}

}  // namespace

Duration backoff(int failures, Duration most, uint64_t jitter) {
  const Duration full = std::min<Duration>(most, std::chrono::seconds(1 << std::clamp(failures - 1, 0, 20)));
  return full - Duration(jitter % static_cast<uint64_t>(full.count() / 4 + 1));
}

Step try_again_later(State state, const StepContext& context) {
  const Instant wake_at = context.now + backoff(++state.failures, context.retry_max, context.jitter);
  state.next_attempt_at = wake_at;
  return {std::move(state), Action::kWait, wake_at};
}

Step after_failed_attempt(State state, Outcome outcome, const StepContext& context) {
  Step step = try_again_later(std::move(state), context);
  step.state.attention = attention_after(step.state, outcome, context);
  return step;
}

Step finished(State state) {
  state.failures = 0;
  state.pending_since.reset();
  state.next_attempt_at.reset();
  const bool may_have_a_duplicate =
      state.is_valid() && !state.unchecked_code.empty() && !(state.invalidation && state.invalidation->automatic);
  return {std::move(state), may_have_a_duplicate ? Action::kAskAboutSale : Action::kDone};
}

}  // namespace sudte::lifecycle
