#include "fiscal/reading/basket_of.hpp"

#include <algorithm>

namespace sudte::fiscal {
namespace {

TaxStatus status_of(const LineFigures& line) {
  if (!line.sales.exempt.is_zero()) return TaxStatus::kExempt;
  return line.sales.not_subject.is_zero() ? TaxStatus::kTaxed : TaxStatus::kNotSubject;
}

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

}  // namespace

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
