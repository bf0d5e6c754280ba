#pragma once

#include "fiscal/figures/basket.hpp"
#include "fiscal/input/filing.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// The items, charges, discounts and switches of a sale with priced lines, as far as its layout has a place for them.
Basket read_basket(Filing& filing, Vat vat);

TaxStatus read_tax_status(const Field& field);

}  // namespace sudte::fiscal
