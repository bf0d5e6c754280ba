#pragma once

#include <map>
#include <string>

#include "simulation/installation.hpp"

namespace sudte::simulation {

struct Report {
  std::string violation;  // Empty if every promise held.
  uint64_t digest = 0;
  std::map<std::string_view, uint64_t> counts;
};

// A storm of sales and faults, then calm, then the audit. The seed alone decides all of it.
Report run_seed(Installation& installation, uint64_t seed, bool traces);

}  // namespace sudte::simulation
