#pragma once

#include "base/decimal.hpp"
#include "fiscal/figures.hpp"

namespace sudte::reports {

// What one document, or a sum of them, means to the VAT return. Each sale falls in exactly one member, net of global
// discounts and of VAT. A credit note's or a return's amounts are positive, as in its JSON.
struct VatAmounts {
  Decimal exempt;
  Decimal not_subject;
  Decimal taxed;
  Decimal vat;
  Decimal central_american_exports;
  Decimal other_exports;
  Decimal service_exports;
  Decimal free_zone_sales;
  // Sales on behalf of a third party, whose VAT the issuer declares only when that party is not domiciled.
  Decimal foreign_principal_sales;
  Decimal foreign_principal_vat;
  Decimal local_principal_sales;
  Decimal local_principal_vat;

  VatAmounts& operator+=(const VatAmounts& other);
  Decimal exports() const { return central_american_exports + other_exports + service_exports + free_zone_sales; }
  // The sales that the annexes show, with their VAT.
  Decimal declared() const {
    return exempt + not_subject + taxed + vat + exports() + foreign_principal_sales + foreign_principal_vat;
  }
  Decimal sales_with_vat() const { return declared() + local_principal_sales + local_principal_vat; }
};

// Of a document that concerns a sale.
VatAmounts vat_amounts_of(const fiscal::Figures& figures);

}  // namespace sudte::reports
