#pragma once

#include "base/json.hpp"
#include "fiscal/input/filing.hpp"

namespace sudte::fiscal {

// The section of the other party, from `customer` or else from a related document. The layout says what is required.
// One customer record serves every type: what a type has no place for is checked and left out.
Json read_customer(Filing& filing);

}  // namespace sudte::fiscal
