#pragma once

#include "simulation/caller.hpp"

namespace sudte::simulation {

// One sale from beginning to end: posted, perhaps twice at once, and then by chance retried, discarded, corrected,
// replaced, credited, invalidated or posted again. After a restore, its till posts it once more.
Task<> live_sale(World& world, Caller& caller, int number);

// A factura of one line, which MH's ledger knows by that name.
Json plain_sale(const std::string& name);

}  // namespace sudte::simulation
