#pragma once

#include <span>
#include <vector>

#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/catalogs.hpp"
#include "fiscal/entry_terms.hpp"
#include "fiscal/figures.hpp"

namespace sudte::fiscal {

// By the column that has its amount.
TaxStatus status_of(const LineFigures& line);

// What a document with priced lines sold, in its own terms. Line for line, and with the amounts that it states.
Basket basket_of(const Figures& document, const Catalogs& catalogs);

// Likewise, in the terms in which its sale gave the prices, and with each tax's amount on its lines.
Basket basket_as_given(const Figures& document, const EntryTerms& terms, const Catalogs& catalogs);

// How much of a tax each line accounts for: by its quantity if the tax is by the unit, and otherwise by its amount.
std::vector<Decimal> tax_weights(std::span<const Line> lines, const Tax& tax, bool by_quantity);
bool is_weighed_by_quantity(std::span<const Line> lines, const Tax& tax);

}  // namespace sudte::fiscal
