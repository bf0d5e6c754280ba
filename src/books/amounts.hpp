#pragma once

#include <array>

#include "base/decimal.hpp"
#include "base/enum_names.hpp"

namespace sudte::books {

// Each sale or purchase falls in exactly one of the amounts up to kExcludedPurchase, after discounts and without IVA.
enum class Amount {
  kExempt,
  kNotSubject,
  kTaxed,
  kVat,
  kRegionalExports,
  kOtherExports,
  kServiceExports,
  kFreeZoneSales,
  kForeignTaxed,  // Sold for a party that is not domiciled, whose IVA the seller declares.
  kForeignVat,
  kDomiciledTaxed,  // Sold for a domiciled party, who declares it.
  kDomiciledVat,
  kDomiciledUntaxed,
  kExcludedPurchase,

  kReturnedPurchase,  // Of kExcludedPurchase, within its month.
  kPerceptionBase,    // Of the 1% of a crédito fiscal, or the 2% of a card processor.
  kPerceived,
  kOnePercentBase,
  kOnePercentWithheld,
  kWholeVatBase,
  kWholeVatWithheld,
  kOtherWithheld,

  // No annex has these.
  kWithheldByCustomer,
  kOtherTaxes,
  kCharges,
  kPayable,
};

// Closed months are stored with these names.
inline constexpr auto kAmountName = enum_names<Amount>(
    "exempt", "not_subject", "taxed", "vat", "regional_exports", "other_exports", "service_exports", "free_zone_sales",
    "foreign_taxed", "foreign_vat", "domiciled_taxed", "domiciled_vat", "domiciled_untaxed", "excluded_purchase",
    "returned_purchase", "perception_base", "perceived", "one_percent_base", "one_percent_withheld", "whole_vat_base",
    "whole_vat_withheld", "other_withheld", "withheld_by_customer", "other_taxes", "charges", "payable");

struct Amounts {
  using enum Amount;

  Decimal& operator[](Amount amount) { return all.at(static_cast<size_t>(amount)); }
  Decimal operator[](Amount amount) const { return all.at(static_cast<size_t>(amount)); }

  template <std::same_as<Amount>... Names>
  Decimal sum(Names... names) const {
    return ((*this)[names] + ...);
  }
  Decimal exports() const { return sum(kRegionalExports, kOtherExports, kServiceExports, kFreeZoneSales); }
  // These two hold their IVA.
  Decimal own_total() const { return sum(kExempt, kNotSubject, kTaxed, kVat) + exports(); }
  Decimal third_party_total() const {
    return sum(kForeignTaxed, kForeignVat, kDomiciledTaxed, kDomiciledVat, kDomiciledUntaxed);
  }

  Amounts& operator+=(const Amounts& other) {
    for (size_t at = 0; at < all.size(); ++at) all[at] += other.all[at];
    return *this;
  }
  Amounts operator-() const {
    Amounts negated = *this;
    for (Decimal& amount : negated.all) amount = -amount;
    return negated;
  }

  std::array<Decimal, kAmountName.all.size()> all;
};

}  // namespace sudte::books
