#pragma once

#include "base/json.hpp"
#include "fiscal/input/sale_input.hpp"

namespace sudte::fiscal {

// The rules that hold for every type that has the section, whether it was built or passed through.
void check_sections(const SaleInput& input, const Json& sections);

}  // namespace sudte::fiscal
