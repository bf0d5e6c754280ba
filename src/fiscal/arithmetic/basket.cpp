#include "fiscal/arithmetic/basket.hpp"

#include <numeric>
#include <utility>

namespace sudte::fiscal {

Decimal vat_within(Decimal gross) { return gross.times_ratio(kVatRate, kOnePlusVat); }

Decimal one_percent_of(Decimal taxed, Vat vat, int places) {
  return taxed.times_ratio(kOnePercent, vat == Vat::kIncluded ? kOnePlusVat : Decimal(1), places);
}

std::string_view vat_code(Vat vat) {
  if (vat == Vat::kAdded) return kVatCode;
  return vat == Vat::kExport ? kExportVatCode : std::string_view();
}

Decimal& ByStatus::operator[](TaxStatus status) {
  if (status == TaxStatus::kTaxed) return taxed;
  return status == TaxStatus::kExempt ? exempt : not_subject;
}

ByStatus Basket::sales() const {
  ByStatus sums;
  for (const Line& line : lines) sums[line.status] += line.amount();
  return sums;
}

Decimal levy_on(std::span<const Line> lines, const Tax& levy) {
  Decimal gallons;
  for (const Line& line : lines) {
    if (line.bears(levy)) gallons += line.quantity;
  }
  return gallons.times(levy.per_unit(), 2);
}

void move_discounts_into_lines(Basket& basket) {
  ByStatus sales = basket.sales();
  for (const TaxStatus status : kTaxStatuses) {
    const Decimal discount = std::min(std::exchange(basket.discounts[status], {}), sales[status]);
    if (discount.is_zero()) continue;
    std::vector<Decimal> weights;
    weights.reserve(basket.lines.size());
    for (const Line& line : basket.lines) weights.push_back(line.amount_if(status));
    const std::vector<Decimal> shares = shares_of(discount, weights, Decimal::kPlaces);
    for (size_t at = 0; at < shares.size(); ++at) basket.lines[at].discount += std::min(shares[at], weights[at]);
  }
}

std::vector<Decimal> shares_of(Decimal total, std::span<const Decimal> weights, int places) {
  const Decimal whole = std::accumulate(weights.begin(), weights.end(), Decimal());
  std::vector<Decimal> shares;
  shares.reserve(weights.size());
  Decimal weighed;
  Decimal given;
  for (const Decimal weight : weights) {
    weighed += weight;
    const Decimal due = whole.is_zero() ? total : total.times_ratio(weighed, whole, places);
    shares.push_back(due - given);
    given = due;
  }
  return shares;
}

}  // namespace sudte::fiscal
