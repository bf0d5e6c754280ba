#include "fiscal/reading/basket_of.hpp"

#include <algorithm>

#include "fiscal/arithmetic/totals.hpp"

namespace sudte::fiscal {
namespace {

Line line_of(const LineFigures& stated, const Catalogs& catalogs) {
  Line line{.description = stated.description,
            .code = stated.code,
            .reference = stated.reference,
            .own_tax = stated.own_tax,
            .kind = stated.kind == 0 ? kGoods : static_cast<ItemKind>(stated.kind),
            .unit = stated.unit,
            .status = status_of(stated),
            .quantity = stated.quantity.value_or(Decimal(1)),
            .price = stated.price.value_or(Decimal()),
            .discount = stated.discount,
            .suggested_price = stated.suggested_price,
            .charge = stated.charge};
  // A `dte` may state an amount that is up to a cent from its price's.
  const Decimal amount = stated.sales.sum() + stated.purchase;
  if (line.amount() != amount) {
    line.price = (amount + line.discount).divided_by(line.quantity);
    line.discount = std::min(line.discount, line.gross());
  }
  for (const std::string& code : stated.taxes) {
    const Json* row = catalogs.find(Catalog::kTaxes, code);
    if (row && code != kVatCode && code != kExportVatCode) line.taxes.push_back({Tax(*row)});
  }
  return line;
}

// The shortest amount that restated() turns into this one: 5.65, and not 5.65000001.
Decimal as_it_was_given(Decimal stated, Vat vat) {
  const Decimal given = restated(stated, vat == Vat::kIncluded ? Vat::kAdded : Vat::kIncluded);
  for (int places = 2; places < Decimal::kPlaces; ++places) {
    if (restated(given.rounded(places), vat) == stated) return given.rounded(places);
  }
  return given;
}

void undo_restating(Basket& basket, const Figures& document) {
  for (Line& line : basket.lines) {
    if (line.status != TaxStatus::kTaxed) continue;
    const bool given_away = line.amount().is_zero();
    line.price = as_it_was_given(line.price, basket.vat);
    line.discount = given_away ? line.gross() : std::min(as_it_was_given(line.discount, basket.vat), line.gross());
  }
  basket.prices_include_vat = !basket.prices_include_vat;
  if (basket.discounts.taxed.is_zero()) return;
  const Decimal net = document.discounted_sales().taxed;
  const Decimal given = basket.vat == Vat::kAdded ? net + document.vat_amount() : net.divided_by(kOnePlusVat, 2);
  basket.discounts.taxed = std::max(basket.sales().taxed.rounded(2) - given, Decimal());
}

// Each line gets its share of what the summary states, whatever today's rate. A fuel levy always goes by its rate.
void spread_taxes(Basket& basket, const Figures& document, const Catalogs& catalogs) {
  for (const TaxFigure& total : document.taxes) {
    const Json* row = catalogs.find(Catalog::kTaxes, total.code);
    if (row == nullptr || Tax(*row).is_fuel_levy()) continue;
    const Tax tax(*row);
    const std::vector<Decimal> shares =
        shares_of(total.amount, tax_weights(basket.lines, tax, is_weighed_by_quantity(basket.lines, tax)), 2);
    for (size_t at = 0; at < shares.size(); ++at) {
      for (LineTax& entry : basket.lines[at].taxes) entry.amount = entry.tax == tax ? shares[at] : entry.amount;
    }
  }
}

}  // namespace

TaxStatus status_of(const LineFigures& line) {
  if (!line.sales.exempt.is_zero()) return TaxStatus::kExempt;
  return line.sales.not_subject.is_zero() ? TaxStatus::kTaxed : TaxStatus::kNotSubject;
}

Basket basket_of(const Figures& document, const Catalogs& catalogs) {
  Basket basket{.vat = document.vat,
                .prices_include_vat = document.vat == Vat::kIncluded,
                .discounts = document.discounts,
                .withholds_vat = !document.vat_withheld.is_zero(),
                .perceives_vat = !document.vat_perceived.is_zero(),
                .freight = document.freight,
                .insurance = document.insurance};
  basket.discounts.taxed += document.purchase_discount;
  for (const LineFigures& line : document.lines) basket.lines.push_back(line_of(line, catalogs));
  return basket;
}

Basket basket_as_given(const Figures& document, const EntryTerms& terms, const Catalogs& catalogs) {
  Basket basket = basket_of(document, catalogs);
  basket.prices_include_levies = terms.prices_include_levies;
  spread_taxes(basket, document, catalogs);
  if (terms.is_restated) undo_restating(basket, document);
  return basket;
}

std::vector<Decimal> tax_weights(std::span<const Line> lines, const Tax& tax, bool by_quantity) {
  std::vector<Decimal> weights(lines.size());
  for (size_t at = 0; at < lines.size(); ++at) {
    if (lines[at].bears(tax)) weights[at] = by_quantity ? lines[at].quantity : lines[at].amount();
  }
  return weights;
}

bool is_weighed_by_quantity(std::span<const Line> lines, const Tax& tax) {
  const auto has_amount = [&](const Line& line) { return line.bears(tax) && !line.amount().is_zero(); };
  return !tax.per_unit().is_zero() || std::ranges::none_of(lines, has_amount);
}

}  // namespace sudte::fiscal
