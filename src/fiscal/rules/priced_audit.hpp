#pragma once

#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/input/sale_input.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// Checks the figures of any `dte` with priced lines.
void audit_priced(const SaleInput& input, const Field& dte);

}  // namespace sudte::fiscal
