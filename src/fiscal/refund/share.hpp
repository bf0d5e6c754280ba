#pragma once

#include <vector>

#include "fiscal/input/sale_input.hpp"
#include "fiscal/refund/remainder.hpp"

namespace sudte::fiscal {

// The lines and totals that refund those quantities, one for each item of the remainder.
//
// MH checks each figure against its formula, and tolerates a cent. So a part takes a figure that is within a cent of
// its own formula and leaves one that is within a cent of the rest's. The last part then takes exactly what is left,
// and the parts add up to the document however it was cut.
PricedFigures share_of(const Remainder& remainder, const std::vector<Decimal>& quantities, const Catalogs& catalogs);

}  // namespace sudte::fiscal
