#pragma once

#include "base/enum_names.hpp"
#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/input/sale_input.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// The items, charges, discounts and switches of a sale with priced lines, as far as its layout has a place for them.
Basket read_basket(SaleInput& input, Vat vat);

inline constexpr auto kTaxStatusName = enum_names<TaxStatus>("taxed", "exempt", "not_subject");

TaxStatus read_tax_status(const Field& field);
std::optional<ItemKind> read_item_kind(const Field& field);

}  // namespace sudte::fiscal
