#include "lifecycle/imported.hpp"

#include "base/result.hpp"
#include "lifecycle/invalidation.hpp"

namespace sudte::lifecycle {

State imported(std::string seal, Instant sealed_at) {
  return {.status = Status::kAccepted, .is_first_of_sale = true, .seal = std::move(seal), .sealed_at = sealed_at};
}

State invalidated_elsewhere(State state, Invalidation event) {
  invariant(may_invalidate(state), "importing the invalidation of a document that cannot be invalidated");
  event.status = InvalidationStatus::kAccepted;
  event.event = state.invalidation ? state.invalidation->event + 1 : 1;
  event.imported = true;
  state.invalidation = std::move(event);
  state.status = Status::kInvalidated;
  state.live = false;
  state.reissued = false;
  state.attention = Attention::kNone;
  return state;
}

State with_invalidation_rejected(State state) {
  invariant(state.invalidation && state.invalidation->imported, "withdrawing an invalidation that was not imported");
  state.invalidation->status = InvalidationStatus::kRejected;
  state.invalidation->warnings = {};
  state.status = Status::kAccepted;
  state.live = true;
  return state;
}

}  // namespace sudte::lifecycle
