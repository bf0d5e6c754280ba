#pragma once

#include "fiscal/input/sale_input.hpp"
#include "fiscal/sale.hpp"

// The two steps of read_sale(), for the sales that are derived from a document.
namespace sudte::fiscal {

[[nodiscard]] Checked<Draft> draft_sale(const Json& sale, const SaleContext& context, const Inheritance& inherited);

// Under strict handling, its warnings are faults.
[[nodiscard]] Checked<Draft> with_handling(Draft draft, const SaleContext& context);

}  // namespace sudte::fiscal
