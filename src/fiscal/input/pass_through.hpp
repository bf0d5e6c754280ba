#pragma once

#include "base/json.hpp"
#include "fiscal/input/sale_input.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// The sections of a sale that came as `dte`, checked and with their figures as they were given. emisor is left null.
Json read_pass_through(SaleInput& input, const Field& dte);

}  // namespace sudte::fiscal
