#pragma once

#include "base/json.hpp"
#include "fiscal/input/sale_input.hpp"
#include "fiscal/sale.hpp"

namespace sudte::fiscal {

// The section emisor. An export's says what kind of items its lines hold.
Json issuer_section(const SaleInput& input, const Draft& draft, const Json& lines);

}  // namespace sudte::fiscal
