#pragma once

#include "base/json.hpp"
#include "fiscal/input/sale_input.hpp"

namespace sudte::fiscal {

// CAT-021.
constexpr int64_t kDoctor = 3;
constexpr int64_t kTransport = 4;

// The rules that hold for every type that has the section, whether it was built or passed through.
void check_sections(const SaleInput& input, const Json& sections);

}  // namespace sudte::fiscal
