#pragma once

#include "base/json.hpp"
#include "fiscal/input/sale_input.hpp"
#include "fiscal/sale.hpp"

namespace sudte::fiscal {

// A credit note or a return, with the earlier ones, cannot take back more than the original gave, column by column.
void check_ceilings(const SaleInput& input, const Original& original, const std::vector<LineFigures>& lines);

}  // namespace sudte::fiscal
