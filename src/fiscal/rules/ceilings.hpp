#pragma once

#include "base/json.hpp"
#include "fiscal/input/filing.hpp"
#include "fiscal/sale.hpp"

namespace sudte::fiscal {

// A credit note or a return, with the earlier ones, cannot take back more than the original gave, column by column.
void check_ceilings(const Filing& filing, const Original& original, const Json& sections);

}  // namespace sudte::fiscal
