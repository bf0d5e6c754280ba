#pragma once

#include <string>
#include <vector>

#include "base/decimal.hpp"
#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/catalogs.hpp"

namespace sudte::fiscal {

struct TaxTotal {
  Tax tax;
  Decimal value;
};

// Every figure is in cents, and each later one comes from the rounded ones before it, as MH checks them.
struct Totals {
  Decimal subtotal() const { return sales.sum() - discounts.sum(); }
  Decimal net_taxed() const { return sales.taxed - discounts.taxed; }
  // Negative when credits exceed the sale.
  Decimal balance() const { return operation + vat_perceived - vat_withheld - income_withheld + charges; }
  Decimal payable() const { return balance().is_negative() ? Decimal() : balance(); }

  ByStatus sales;
  ByStatus discounts;
  Decimal all_discounts;
  std::vector<TaxTotal> taxes;
  Decimal operation;
  Decimal vat_within;  // Of a factura; informative.
  Decimal vat_withheld;
  Decimal vat_perceived;
  Decimal income_withheld;
  Decimal charges;
};

// In the terms of a document that treats the IVA so, from the other terms.
Decimal restated(Decimal amount, Vat vat, int places = Decimal::kPlaces);
// Likewise, its price and its discount.
void restate(Line& line, Vat vat);

// Rewrites the basket's prices and discounts from the caller's terms to the document's, and totals it.
Totals compute_totals(Basket& basket, const Catalogs& catalogs);

// Moves figures by the cent that MH tolerates in each, so that what is payable comes to that, or nearer.
void steer_total(const Basket& basket, Totals& totals, Decimal wanted);

// The CAT-015 codes of a line of a totalled basket, its IVA first.
std::vector<std::string> tax_codes(const Line& line, Vat vat);

}  // namespace sudte::fiscal
