#include "books/stated_row.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/declared.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::books {
namespace {

// The longest that MH takes in a name. An imported file may have any length, and a cell of an xlsx may not.
constexpr size_t kLongestTextOfParty = 250;

std::string text_of_party(const std::string& text) { return first_characters(text, kLongestTextOfParty); }

bool has_usable_identity(const Row& row) {
  const Counterpart& party = row.is_for_domiciled ? row.principal : row.party;
  if (!party.nit.empty() || !party.dui.empty()) return true;
  switch (row.section) {
    case Section::kTaxpayerSales:
    case Section::kPurchases: return !party.nrc.empty() && row.amounts[Amount::kPerceived].is_zero();
    case Section::kExcludedPurchases: return row.is_return() || character_count(party.other_number) <= kLongestIdentity;
    case Section::kConsumerSales:
    case Section::kExports: return !row.is_for_domiciled;
    case Section::kWithholdingsIssued:
    case Section::kAdvancesIssued:
    case Section::kPerceptionsReceived:
    case Section::kWithholdingsReceived:
    case Section::kAdvancesReceived: return false;
    case Section::kSettlementsIssued:
    case Section::kSpecialOperations:
    case Section::kOtherIssued:
    case Section::kSettlementsReceived: return true;
  }
  invariant_failed("Section out of range");
}

}  // namespace

Row stated_row(Section section, const fiscal::Figures& figures, const fiscal::Party& party) {
  Row row{.section = section,
          .type = figures.type->code,
          .document = {figures.date, figures.control_number, figures.generation_code},
          .time = fiscal::time_of_issue(figures),
          .party = counterpart_of(party),
          .subtracts = figures.type->role.subtracts};
  row.amounts[Amount::kPayable] = figures.total;
  return row;
}

Counterpart counterpart_of(const fiscal::Party& party) {
  Counterpart counterpart{.name = text_of_party(party.name),
                          .nrc = fiscal::without_separators(text_of_party(party.nrc))};
  const std::string number = text_of_party(party.document_number);
  const std::string digits = fiscal::without_separators(number);
  const bool is_tax_id =
      (party.document_type == fiscal::kNit || party.document_type == fiscal::kDui) && all_digits(digits);
  if (is_tax_id && digits.size() == 14) {
    counterpart.nit = digits;
  } else if (is_tax_id && digits.size() == 9) {
    counterpart.dui = digits;
  } else {
    counterpart.other_number = is_tax_id ? digits : number;
  }
  return counterpart;
}

void add_local_amounts(Row& row, const fiscal::Figures& figures) {
  const fiscal::ByStatus sales = figures.discounted_sales();
  row.amounts[Amount::kExempt] = sales.exempt;
  row.amounts[Amount::kNotSubject] = sales.not_subject;
  row.amounts[Amount::kTaxed] = sales.taxed.rounded(2) - figures.vat_within.rounded(2);
  row.amounts[Amount::kVat] = figures.vat_amount();
}

void add_perception(Row& row, const fiscal::Figures& figures) {
  if (figures.vat_perceived.is_zero()) return;
  row.amounts[Amount::kPerceptionBase] = figures.discounted_sales().taxed;
  row.amounts[Amount::kPerceived] = figures.vat_perceived;
}

void add_advance(Row& row, const fiscal::Figures& figures) {
  row.amounts[Amount::kPerceptionBase] = fiscal::advance_base(figures);
  row.amounts[Amount::kPerceived] = fiscal::advance_amount(figures);
}

void add_withholdings(Row& row, const fiscal::Figures& figures, const fiscal::Figures* adjusted) {
  using enum Amount;
  using Rate = fiscal::Withholding::Rate;
  for (const auto& [rate, base, amount, reference] : fiscal::withholdings_of(figures, adjusted)) {
    // The 13% that was withheld from the declarant has no annex.
    if (rate == Rate::kOther || (rate == Rate::kWholeVat && !is_issued(row.section))) {
      row.amounts[kOtherWithheld] += amount;
      row.doubts[Doubt::kWithholdingWithNoAnnex] += amount;
    } else {
      row.amounts[rate == Rate::kOnePercent ? kOnePercentBase : kWholeVatBase] += base;
      row.amounts[rate == Rate::kOnePercent ? kOnePercentWithheld : kWholeVatWithheld] += amount;
    }
    if (figures.type->abilities.relating.adjusts) row.doubts[Doubt::kWithholdingNote] += amount;
  }
}

void finish_row(Row& row) {
  for (Decimal& amount : row.amounts.all) amount = amount.rounded(2);
  if (!row.counts()) return;
  if (!has_usable_identity(row)) row.doubts[Doubt::kIdentity] = row.amounts[Amount::kPayable];
  const Decimal largest = std::ranges::max(row.amounts.all);
  if (!fits_a_cell(largest) && row.section != Section::kOtherIssued) row.doubts[Doubt::kLongAmount] = largest;
}

void leave_out(Row& row, Doubt doubt, Decimal amount) {
  row.standing = Standing::kLeftOut;
  row.doubts = {{doubt, amount}};
}

bool fits_a_cell(Decimal amount) { return amount < Decimal(10'000'000) && amount > Decimal(-1'000'000); }

std::string first_characters(std::string text, size_t count) {
  const auto begins_one_too_many = [&](char byte) { return (byte & 0xC0) != 0x80 && count-- == 0; };
  text.erase(std::ranges::find_if(text, begins_one_too_many), text.end());
  return text;
}

}  // namespace sudte::books
