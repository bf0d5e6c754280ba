#pragma once

#include "simulation/caller.hpp"

namespace sudte::simulation {

// One fault alone, on a settled gateway, where what must follow is known exactly. A storm can only be judged by its
// end.
Task<> run_a_drill(World& world, Caller& caller, Network& network);

}  // namespace sudte::simulation
