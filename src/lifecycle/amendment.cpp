#include "lifecycle/amendment.hpp"

#include "lifecycle/invalidation.hpp"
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
  next.unanswered_sends = std::move(state.unanswered_sends);
  next.correctable_until = state.correctable_until;
  next.is_first_of_sale = state.is_first_of_sale;
  next.unchecked_code = std::move(state.unchecked_code);
  next.delivered_unchecked = state.delivered_unchecked;
  next.link_salt = std::move(state.link_salt);
  return next;
}

bool may_be_replaced(const State& state) {
  if (!state.replaced_by.empty() || state.sealed_after_rejection) return false;
  return state.status == Status::kRejected || state.status == Status::kDiscarded || state.is_valid();
}

State replaced(State state, DocumentId successor, Instant now) {
  invariant(may_be_replaced(state), "replacing a document that cannot be replaced");
  state.replaced_by = std::move(successor);
  if (!state.is_valid()) return discarded(std::move(state), now);
  state.live = false;
  if (!state.invalidating() && state.attention != Attention::kInvalidationInDoubt)
    state.attention = Attention::kReplaced;
  return state;
}

State reissued(State state, DocumentId successor, Instant now) {
  invariant(may_invalidate(state), "reissuing a document that cannot be invalidated");
  state = replaced(std::move(state), std::move(successor), now);
  state.reissued = true;
  state.attention = Attention::kNone;
  return state;
}

bool may_be_discarded(const State& state) {
  // The customer holds a contingency document, so MH must get it too.
  return state.status == Status::kRejected || (is_pending(state.status) && !state.deferred);
}

State acknowledged(State state) {
  if (state.attention == Attention::kNone) state.mail_failed_at.reset();
  state.sealed_after_rejection = false;
  state.attention = Attention::kNone;
  return state;
}

std::optional<State> restored(State state, GenerationCode next_code) {
  if (state.invalidating()) {
    state.invalidation->in_flight = true;
    return state;
  }
  if (is_sealed(state.status) || (!state.live && state.unanswered_sends.empty())) return std::nullopt;
  if (state.live) state.unanswered_sends.insert({kUnknownRevision, state.revision});
  state.unchecked_code = std::move(next_code);
  return state;
}

bool has_lapsed(const State& state, Instant now) {
  return state.status == Status::kRejected && state.live && now >= *state.correctable_until;
}

}  // namespace sudte::lifecycle
