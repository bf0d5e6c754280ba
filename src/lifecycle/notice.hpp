#pragma once

#include <vector>

#include "base/enum_names.hpp"
#include "lifecycle/state.hpp"

namespace sudte::lifecycle {

// The events that callers can subscribe to.
enum class Notice {
  kAccepted,
  kRejected,
  kContingency,
  kInvalidated,
  kInvalidationRejected,
  kAttention,
  kSealedLate,
  kDiscarded
};
inline constexpr auto kNoticeName = enum_names<Notice>(
    "document.accepted", "document.rejected", "document.contingency", "document.invalidated",
    "document.invalidation_rejected", "document.attention", "document.sealed_late", "document.discarded");

// What a change of state must tell. kContingency is not among them: it is due when the signature is stored.
std::vector<Notice> notices(const State& before, const State& after);

}  // namespace sudte::lifecycle
