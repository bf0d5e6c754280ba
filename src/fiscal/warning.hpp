#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "fiscal/fault.hpp"

namespace sudte::fiscal {

// A rule of MH's that no real reply confirms was broken, or something is legal but probably a slip.
struct Warning {
  std::string code;
  std::string pointer;  // RFC 6901.
  std::string detail;   // Spanish.
};

using Warnings = std::vector<Warning>;

// Null if there is none.
Json to_json(const Warnings& warnings);
// What strict handling makes of them.
Faults as_faults(const Warnings& warnings);

}  // namespace sudte::fiscal
