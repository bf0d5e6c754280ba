#include "lifecycle/amendment.hpp"

#include "lifecycle/transmission.hpp"

namespace sudte::lifecycle {

Result<void, Objection> may_correct(const State& state, Instant now) {
  if (state.status != Status::kRejected) return fail(Objection::kWrongStatus);
  if (!state.live || now >= *state.correctable_until) return fail(Objection::kWindowClosed);
  return {};
}

bool needs_new_number(const State& state) { return state.last_send == Outcome::kRepeatedNumber; }

State corrected(State state, Instant now) {
  invariant(state.status == Status::kRejected && state.live, "only a live rejected document is corrected");
  State next = issued(state.deferred, now);
  next.revision = state.revision + 1;
  next.strays = std::move(state.strays);
  next.correctable_until = state.correctable_until;
  return next;
}

bool may_be_replaced(const State& state) {
  return state.replaced_by.empty() && !state.sealed_after_rejection &&
         (state.status == Status::kRejected || state.status == Status::kAccepted);
}

State replaced(State state, std::string successor, Instant now) {
  invariant(may_be_replaced(state), "replacing a document that cannot be replaced");
  state.replaced_by = std::move(successor);
  if (state.status == Status::kRejected) {
    state.status = Status::kDiscarded;
    return released(std::move(state), now);
  }
  state.live = false;
  if (!state.invalidating()) state.attention = Attention::kReplaced;
  return state;
}

State acknowledged(State state) {
  state.sealed_after_rejection = false;
  state.attention = Attention::kNone;
  return state;
}

bool has_lapsed(const State& state, Instant now) {
  return state.status == Status::kRejected && state.live && now >= *state.correctable_until;
}

}  // namespace sudte::lifecycle
