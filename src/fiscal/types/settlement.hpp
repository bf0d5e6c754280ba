#pragma once

#include <string_view>
#include <vector>

#include "fiscal/catalogs.hpp"
#include "fiscal/figures.hpp"

// What a comprobante de liquidación takes from a document that it lists.
namespace sudte::fiscal {

// Net of IVA and of discounts, and with no sign.
struct Settled {
  ByStatus sales;
  Decimal exports;  // With freight and insurance.
};

Settled settled_of(const Figures& document);

// Those that add to its total, besides the IVA.
std::vector<TaxFigure> further_taxes_of(const Figures& document, const Catalogs& catalogs);

// A credit note and a return take away, unless they were invalidated.
bool takes_away(std::string_view type);

}  // namespace sudte::fiscal
