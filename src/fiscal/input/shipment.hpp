#pragma once

#include "fiscal/input/sale_input.hpp"

namespace sudte::fiscal {

// The member `export`, for the types that have a place for it. Beside a `dte` it gives only what goes in emisor.
Shipment read_shipment(SaleInput& input);

}  // namespace sudte::fiscal
