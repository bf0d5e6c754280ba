#pragma once

#include <optional>
#include <span>

#include "lifecycle/state.hpp"

// The documents of one sale, oldest first: those that replace one another, and those that share an external_id.
//
// Invariant: while one of them is valid at MH, one is live; and a late seal never stays beside another.
namespace sudte::lifecycle {

using Sale = std::span<const State>;

struct SaleChange {
  enum class Kind {
    kReinstate,      // It is live again, because what had taken its place fell.
    kWarn,           // Only its attention changes.
    kInvalidate,     // It is a late seal, and the document at `kept` stays. `state` is unchanged.
    kFinishReissue,  // Likewise, but it was reissued, and `kept` is its replacement.
  };

  Kind kind{};
  size_t index = 0;
  State state;
  size_t kept = 0;
};

// Apply it and ask again, until there is none.
std::optional<SaleChange> next_change(Sale sale);

// A restored document that MH sealed, as it did a later one of its sale, which the store does not know.
bool doubles_unknown_seal(const State& state);

// Another valid document that doubles the one at `index`, or may come to. While there is one, no warning is cleared.
std::optional<size_t> duplicate_of(Sale sale, size_t index);

}  // namespace sudte::lifecycle
