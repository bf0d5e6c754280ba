#include "books/issued.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "books/stated_row.hpp"
#include "fiscal/declared.hpp"

namespace sudte::books {
namespace {

using fiscal::Figures;
using TypeAnnex = fiscal::BookRole::Annex;

constexpr std::chrono::months kPeriodsThatAnnex2Takes{3};

Section issued_section(const Figures& figures) {
  switch (fiscal::annex_of(figures)) {
    case TypeAnnex::kTaxpayers: return Section::kTaxpayerSales;
    case TypeAnnex::kConsumers:
      return figures.vat == fiscal::Vat::kExport ? Section::kExports : Section::kConsumerSales;
    case TypeAnnex::kExcludedSubjects: return Section::kExcludedPurchases;
    case TypeAnnex::kWithholdings: return Section::kWithholdingsIssued;
    case TypeAnnex::kAdvances: return Section::kAdvancesIssued;
    case TypeAnnex::kSettlements: return Section::kSettlementsIssued;
    case TypeAnnex::kSpecialOperations: return Section::kSpecialOperations;
    case TypeAnnex::kAnnulledOnly:
    case TypeAnnex::kNone: return Section::kOtherIssued;
  }
  invariant_failed("Annex out of range");
}

const Figures* first_original(const Issued& issued) {
  return issued.originals.empty() ? nullptr : &issued.originals.front();
}

void add_exports(Row& row, const Issued& issued) {
  // A return need not name the country.
  const Figures* original = first_original(issued);
  const auto& customer = (original != nullptr ? *original : issued.figures).customer;
  const fiscal::Exports exports = fiscal::exports_of(issued.figures, customer ? customer->country : "");
  row.amounts[Amount::kRegionalExports] = exports.central_america;
  row.amounts[Amount::kOtherExports] = exports.elsewhere;
  row.amounts[Amount::kServiceExports] = exports.services;
  row.amounts[Amount::kFreeZoneSales] = exports.free_zones;
}

void move_amount(Amounts& amounts, Amount from, Amount to) { amounts[to] += std::exchange(amounts[from], {}); }

void assign_to_foreign_principal(Row& row) {
  move_amount(row.amounts, Amount::kTaxed, Amount::kForeignTaxed);
  move_amount(row.amounts, Amount::kVat, Amount::kForeignVat);
  if (row.section == Section::kExports) row.doubts[Doubt::kExportForThirdParty] = row.amounts.exports();
}

void assign_to_domiciled_principal(Row& row, const Issued& issued, const Figures& naming) {
  using enum Amount;
  row.is_for_domiciled = true;
  row.principal = counterpart_of(fiscal::principal_party(naming));
  const Decimal total = row.amounts.own_total();
  const Decimal taxed =
      row.section == Section::kExports ? issued.figures.discounted_sales().taxed : row.amounts[kTaxed];
  for (const Amount own :
       {kExempt, kNotSubject, kTaxed, kRegionalExports, kOtherExports, kServiceExports, kFreeZoneSales}) {
    row.amounts[own] = {};
  }
  move_amount(row.amounts, kVat, kDomiciledVat);
  row.amounts[kDomiciledTaxed] = taxed;
  row.amounts[kDomiciledUntaxed] = total - taxed - row.amounts[kDomiciledVat];

  if (issued.mention.settlement) {
    row.settlement = *issued.mention.settlement;
  } else if (!row.is_return()) {
    row.doubts[Doubt::kUnsettled] = total;
  }
}

void add_sale(Row& row, const Issued& issued) {
  using enum Amount;
  const Figures& figures = issued.figures;
  if (row.section == Section::kExports) {
    add_exports(row, issued);
  } else {
    add_local_amounts(row, figures);
  }
  add_perception(row, figures);
  row.amounts[kWithheldByCustomer] = figures.vat_withheld;
  row.amounts[kCharges] = figures.charges;
  row.amounts[kOtherTaxes] = figures.operation - row.amounts.own_total();

  // A return is of whoever's the sale was, even if it does not say so.
  const Figures* original = first_original(issued);
  const Figures& naming = figures.principal == fiscal::Principal::kNone && original != nullptr ? *original : figures;
  if (naming.principal == fiscal::Principal::kForeign) assign_to_foreign_principal(row);
  if (naming.principal == fiscal::Principal::kDomiciled) assign_to_domiciled_principal(row, issued, naming);

  const auto doubt_unless_zero = [&](Doubt doubt, Decimal amount) {
    if (!amount.is_zero()) row.doubts[doubt] = amount;
  };
  doubt_unless_zero(Doubt::kFreeZone, row.amounts[kFreeZoneSales]);
  if (row.is_return()) {
    row.doubts[row.is_for_domiciled ? Doubt::kUndeclaredReturn : Doubt::kReturn] =
        row.amounts.own_total() + row.amounts.third_party_total();
  }
  if (row.subtracts) return;
  doubt_unless_zero(Doubt::kProportionality, row.amounts.sum(kExempt, kNotSubject));
  if (!issued.mention.has_withholding_receipt && !row.is_for_domiciled) {
    doubt_unless_zero(Doubt::kMissingWithholding, figures.vat_withheld);
  }
}

void add_excluded_purchase(Row& row, const Issued& issued) {
  const Figures& figures = issued.figures;
  const Decimal withheld = issued.mention.whole_vat_withheld;
  row.amounts[Amount::kReturnedPurchase] = issued.mention.returned;
  // Only the old version states what was withheld.
  if (!figures.vat_withheld.is_zero() && withheld.is_zero()) row.doubts[Doubt::kOldWholeVat] = figures.vat_withheld;
  row.amounts[Amount::kWholeVatWithheld] = figures.vat_withheld.is_zero() ? withheld : figures.vat_withheld;
}

// The row of a purchase of the same month is net of it. What is left over has no place in annex 5.
void add_excluded_return(Row& row, const Issued& issued) {
  Decimal netted;
  for (const Figures& original : issued.originals) {
    if (month_of(original.date) == month_of(issued.figures.date))
      netted += fiscal::returned_purchase(issued.figures, original.generation_code);
  }
  const Decimal rest = row.amounts[Amount::kExcludedPurchase] - netted;
  if (!netted.is_zero()) row.doubts[Doubt::kReturn] = netted;
  if (!rest.is_zero()) row.doubts[Doubt::kUndeclaredReturn] = rest;
}

void add_special_operations(Row& row, const Figures& event) {
  const auto [sales, vat] = fiscal::special_operations_of(event);
  row.amounts[Amount::kExempt] = sales.exempt;
  row.amounts[Amount::kNotSubject] = sales.not_subject;
  row.amounts[Amount::kTaxed] = sales.taxed;
  row.amounts[Amount::kVat] = vat;
  row.doubts[Doubt::kSpecialOperations] = vat;
  const Decimal untaxed = sales.exempt + sales.not_subject;
  if (untaxed > Decimal()) row.doubts[Doubt::kProportionality] = untaxed;
}

void add_issued_amounts(Row& row, const Issued& issued) {
  if (row.is_sale()) {
    add_sale(row, issued);
  } else if (row.section == Section::kExcludedPurchases) {
    row.amounts[Amount::kExcludedPurchase] = fiscal::excluded_purchase(issued.figures);
    row.classes = issued.classes;
    row.is_return() ? add_excluded_return(row, issued) : add_excluded_purchase(row, issued);
  } else if (row.section == Section::kWithholdingsIssued) {
    add_withholdings(row, issued.figures, first_original(issued));
    const Decimal whole = row.amounts[Amount::kWholeVatWithheld];
    if (!whole.is_zero() && !row.subtracts) row.doubts[Doubt::kWholeVatCredit] = whole;
  } else if (row.section == Section::kAdvancesIssued) {
    add_advance(row, issued.figures);
  } else if (row.section == Section::kSpecialOperations) {
    add_special_operations(row, issued.figures);
  }
}

// The invalidation of the other types changes the document's own month, whenever it is sent.
std::optional<Month> month_of_invalidation(const Issued& issued) {
  if (issued.invalidated_on.empty()) return std::nullopt;
  const Month own = month_of(issued.figures.date);
  return issued.figures.type->abilities.invalidated_on_any_day ? std::max(own, month_of(issued.invalidated_on)) : own;
}

void mark_invalidated(Row& row, const Issued& issued, Month month) {
  const fiscal::DocumentType& type = *issued.figures.type;
  const Month own = month_of(row.document.date);
  row.standing = own == month ? Standing::kVoid : Standing::kReversal;
  row.invalidated_on = issued.invalidated_on;
  row.is_annulled = type.abilities.numbered && type.role.annex != TypeAnnex::kNone;
  row.doubts.clear();
  if (own == month) return;
  const Decimal amount =
      row.amounts.own_total() + row.amounts.third_party_total() + row.amounts[Amount::kExcludedPurchase];
  if (row.is_for_domiciled || row.section == Section::kExcludedPurchases) {
    row.doubts[Doubt::kUndeclaredInvalidation] = amount;
  } else {
    row.doubts[own + kPeriodsThatAnnex2Takes < month ? Doubt::kOldInvalidation : Doubt::kLateInvalidation] = amount;
  }
}

}  // namespace

bool needs_originals(const Figures& figures) {
  return figures.type->abilities.relating.adjusts && issued_section(figures) != Section::kTaxpayerSales;
}

std::optional<Row> issued_row(const Issued& issued, Month month) {
  const Figures& figures = issued.figures;
  const bool is_invalidated_here = month_of_invalidation(issued) == month;
  if (month_of(figures.date) != month && !is_invalidated_here) return std::nullopt;

  Row row = stated_row(issued_section(figures), figures, figures.customer.value_or(fiscal::Party()));
  row.id = issued.id;
  row.document.seal = issued.seal;
  row.external_id = issued.external_id;
  row.establishment = issued.establishment;
  row.point_of_sale = issued.point_of_sale;
  if (const auto related = fiscal::related_numbers(figures); figures.type->role.is_return() && !related.empty()) {
    row.original_type = figures.related_type;
    row.original_code = related.front();
  }
  add_issued_amounts(row, issued);

  if (issued.is_rejected) {
    leave_out(row, Doubt::kRejected, figures.total);
  } else if (is_invalidated_here) {
    mark_invalidated(row, issued, month);
  } else {
    if (issued.seal.empty()) row.doubts[Doubt::kUnsealed] = figures.total;
    if (issued.has_duplicate) row.doubts[Doubt::kDuplicate] = figures.total;
    if (issued.is_being_invalidated) row.doubts[Doubt::kPendingInvalidation] = figures.total;
  }
  finish_row(row);
  return row;
}

}  // namespace sudte::books
