#pragma once

#include <span>

#include "fiscal/figures/basket.hpp"
#include "fiscal/figures/totals.hpp"
#include "fiscal/forms/form.hpp"
#include "fiscal/input/filing.hpp"

namespace sudte::fiscal {

// The customer, lines and summary of any type with priced lines. Its layout picks the figures that it shows.
Body build_priced(Filing& filing, Vat vat);

template <Vat kVat>
Body build_priced(Filing& filing) {
  return build_priced(filing, kVat);
}

// resumen.tributos
Json tax_totals_json(std::span<const TaxTotal> totals);

}  // namespace sudte::fiscal
