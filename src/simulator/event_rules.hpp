#pragma once

#include <optional>

#include "base/json.hpp"
#include "base/time.hpp"
#include "simulator/ledger.hpp"
#include "simulator/replies.hpp"

// MH's business rules for events of good shape.
namespace sudte::simulator {

std::optional<Rejection> contingency_fault(const Json& event, const Ledger& ledger, Instant now);
std::optional<Rejection> invalidation_fault(const Json& event, const Ledger& ledger);

}  // namespace sudte::simulator
