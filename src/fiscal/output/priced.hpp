#pragma once

#include <span>

#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/arithmetic/totals.hpp"
#include "fiscal/input/sale_input.hpp"
#include "fiscal/types/document_type.hpp"

namespace sudte::fiscal {

// The customer, lines and summary of any type with priced lines. Its layout picks the figures that it shows.
Body build_priced(SaleInput& input);

// resumen.tributos
Json tax_totals_json(std::span<const TaxTotal> totals);

}  // namespace sudte::fiscal
