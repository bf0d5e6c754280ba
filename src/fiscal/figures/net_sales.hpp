#pragma once

#include "base/decimal.hpp"
#include "base/json.hpp"
#include "fiscal/figures/basket.hpp"

namespace sudte::fiscal {

// What a built document sold or bought, net of its global discounts and of IVA.
ByStatus net_sales_of(const Json& dte);

}  // namespace sudte::fiscal
