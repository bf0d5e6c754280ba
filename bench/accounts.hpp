#pragma once

#include <string>
#include <vector>

#include "bench/load.hpp"

namespace sudte::bench {

// Issuers that the simulator knows, made through the operator's API. Gives the API key of each.
std::vector<std::string> create_accounts(const Rig& rig, Load& load, const std::string& operator_key, int count);

}  // namespace sudte::bench
