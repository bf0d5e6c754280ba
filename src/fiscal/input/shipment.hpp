#pragma once

#include "fiscal/input/filing.hpp"

namespace sudte::fiscal {

// The member `export`, for the types that have a place for it. Beside a `dte` it gives only what goes in emisor.
Shipment read_shipment(Filing& filing);

}  // namespace sudte::fiscal
