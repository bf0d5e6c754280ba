#pragma once

#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/result.hpp"
#include "base/time.hpp"
#include "simulator/ledger.hpp"
#include "simulator/replies.hpp"

namespace sudte::simulator {

// A customer that MH's register does not hold, so that a rejection can be provoked by content alone.
inline constexpr std::string_view kUnregisteredNit = "06140505901051";

// MH's business rules for a document of good shape. Gives what sealing it would draw from earlier documents.
[[nodiscard]] Result<std::vector<Adjustment>, Rejection> judge_document(const Json& dte, const Ledger& ledger,
                                                                        Instant now);

}  // namespace sudte::simulator
