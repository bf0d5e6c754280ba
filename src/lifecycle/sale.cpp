#include "lifecycle/sale.hpp"

#include <algorithm>

namespace sudte::lifecycle {
namespace {

// The newest of those that pass the test.
template <class Test>
std::optional<size_t> newest(Sale sale, Test test) {
  for (size_t index = sale.size(); index-- > 0;) {
    if (test(sale[index])) return index;
  }
  return std::nullopt;
}

bool will_stay(const State& state) { return state.is_valid() && !state.invalidating(); }
bool was_meant_to_stay(const State& state) { return will_stay(state) && !state.is_late(); }

// Of late seals alone, the newest stays.
std::optional<size_t> best_valid(Sale sale) {
  const auto meant = newest(sale, was_meant_to_stay);
  return meant ? meant : newest(sale, will_stay);
}

State reinstated(State state) {
  const bool was_about_its_duplicate =
      state.attention == Attention::kReplaced || state.attention == Attention::kDuplicateStands;
  if (was_about_its_duplicate) {
    state.attention = Attention::kNone;
  } else if (state.is_late() && !state.invalidating() && state.attention == Attention::kNone) {
    state.attention = Attention::kSealedAfterRelease;
  }
  state.live = true;
  state.replaced_by = {};
  state.reissued = false;
  return state;
}

std::optional<SaleChange> reinstatement(Sale sale) {
  auto successor = best_valid(sale);
  if (!successor) successor = newest(sale, [](const State& state) { return state.is_valid(); });
  if (!successor) return std::nullopt;
  return SaleChange{SaleChange::Kind::kReinstate, *successor, reinstated(sale[*successor])};
}

// For a valid document that is not live.
std::optional<SaleChange> change_to_extra(Sale sale, size_t index) {
  State state = sale[index];
  const auto kept = best_valid(sale);
  if (state.reissued) {
    // A late seal's invalidation may name this document, and MH would refuse it if this one went first.
    const bool is_due = kept > index && std::ranges::none_of(sale, &State::invalidating);
    return is_due ? std::optional(SaleChange{SaleChange::Kind::kFinishReissue, index, std::move(state), *kept})
                  : std::nullopt;
  }
  // Once MH has refused, asking again is for a person to decide.
  if (state.is_late() && kept && kept != index && !state.invalidation) {
    return SaleChange{SaleChange::Kind::kInvalidate, index, std::move(state), *kept};
  }
  if (state.attention != Attention::kNone || !duplicate_of(sale, index)) return std::nullopt;
  state.attention = state.is_late() ? Attention::kSealedAfterRelease : Attention::kReplaced;
  return SaleChange{SaleChange::Kind::kWarn, index, std::move(state)};
}

}  // namespace

std::optional<SaleChange> next_change(Sale sale) {
  if (std::ranges::none_of(sale, &State::live)) return reinstatement(sale);
  for (size_t index = 0; index < sale.size(); ++index) {
    if (sale[index].live || !will_stay(sale[index])) continue;
    if (auto change = change_to_extra(sale, index)) return change;
  }
  return std::nullopt;
}

bool doubles_unknown_seal(const State& state) {
  // One that was issued with MH out of reach may be the only valid one: the other may have been invalidated.
  return will_stay(state) && state.attention == Attention::kSaleSealedBeforeRestore && !state.delivered_unchecked;
}

std::optional<size_t> duplicate_of(Sale sale, size_t index) {
  const State& own = sale[index];
  if (!own.is_valid()) return std::nullopt;
  return newest(sale, [&](const State& other) {
    // Two live documents are two sales, of which one has taken an external_id that the other gave up.
    if (&other == &own || (other.live && own.live)) return false;
    return other.is_valid() || (own.is_late() && other.live);
  });
}

}  // namespace sudte::lifecycle
