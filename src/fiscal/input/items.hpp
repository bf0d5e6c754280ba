#pragma once

#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/input/sale_input.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// The items, charges, discounts and switches of a sale with priced lines, as far as its layout has a place for them.
Basket read_basket(SaleInput& input, Vat vat);

TaxStatus read_tax_status(const Field& field);

}  // namespace sudte::fiscal
