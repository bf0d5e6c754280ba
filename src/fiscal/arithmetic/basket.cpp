#include "fiscal/arithmetic/basket.hpp"

#include <numeric>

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
