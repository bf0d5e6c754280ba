#include "books/vat_return.hpp"

#include <algorithm>
#include <array>

#include "books/stated_row.hpp"

namespace sudte::books {
namespace {

struct Balance {
  int left_in = 0;
  int carried_to = 0;
};

// The remainder of credit, and the excess of what was paid ahead. They never mix.
constexpr std::array kBalances{Balance{155, 110}, Balance{167, 164}};

void fill_sales(Boxes& box, const Totals& totals) {
  using enum Amount;
  const Amounts taxpayers = totals.net(Section::kTaxpayerSales);
  const Amounts notes = totals.credit_notes(Section::kTaxpayerSales);
  const Amounts consumers = totals.net(Section::kConsumerSales);
  const Amounts exports = totals.net(Section::kExports);
  const Amounts settled = totals.net(Section::kSettlementsReceived);
  const NetAndVat own = split_consumer_sales(consumers.sum(kTaxed, kVat));
  const NetAndVat foreign = split_consumer_sales(consumers.sum(kForeignTaxed, kForeignVat));
  box[85] = taxpayers[kExempt] + consumers[kExempt];
  box[86] = taxpayers[kNotSubject] + consumers[kNotSubject];
  box[90] = exports[kOtherExports];
  box[91] = exports[kRegionalExports];
  box[93] = exports[kFreeZoneSales];
  box[94] = exports[kServiceExports];
  box[95] = taxpayers[kTaxed] + notes[kTaxed];
  box[135] = taxpayers[kVat] + notes[kVat];
  box[97] = notes[kTaxed];
  box[143] = notes[kVat];
  box[96] = own.net;
  box[140] = own.vat;
  box[88] = taxpayers[kForeignTaxed];
  box[141] = taxpayers[kForeignVat];
  box[89] = foreign.net;
  box[142] = foreign.vat;
  box[98] = settled[kTaxed];
  box[144] = settled[kVat];
  box[99] = settled.sum(kExempt, kNotSubject) + settled.exports();
  box[108] = totals.domiciled_sales();
}

void fill_purchases(Boxes& box, const Totals& totals) {
  using enum Amount;
  const Amounts purchases = totals.net(Section::kPurchases);
  const Amounts notes = totals.credit_notes(Section::kPurchases);
  box[65] = purchases.sum(kExempt, kNotSubject);
  box[66] = totals.excluded_purchases();
  box[80] = purchases[kTaxed] + notes[kTaxed];
  box[130] = purchases[kVat] + notes[kVat];
  box[81] = notes[kTaxed];
  box[131] = notes[kVat];
}

void fill_withholdings(Boxes& box, const Totals& totals) {
  using enum Amount;
  box[161] = totals.net(Section::kAdvancesReceived)[kPerceived];
  box[162] = totals.net(Section::kWithholdingsReceived)[kOnePercentWithheld];
  box[163] = totals.net(Section::kPerceptionsReceived)[kPerceived];
  box[169] = totals.net(Section::kTaxpayerSales)[kPerceived];
  box[170] = totals.net(Section::kWithholdingsIssued)[kOnePercentWithheld];
  box[171] = totals.net(Section::kAdvancesIssued)[kPerceived];
  box[172] = totals.net(Section::kWithholdingsIssued)[kWholeVatWithheld];
}

// Special operations have no box until the accountant adds their rows to annex 2.
void apply_formulas(Boxes& box, Decimal special_operations_vat) {
  const auto positive = [](Decimal amount) { return std::max(amount, Decimal()); };
  box[105] = box[85] + box[86] + box[88] + box[89] + box[90] + box[91] + box[92] + box[93] + box[94] + box[95] +
             box[96] + box[98] + box[99] + box[586] - box[97] - box[552];
  box[100] = box[65] + box[66] + box[70] + box[75] + box[76] + box[77] + box[80] + box[588] - box[81] - box[550];
  box[150] =
      box[135] + box[140] + box[141] + box[142] + box[144] + box[587] - box[143] - box[553] + special_operations_vat;
  box[145] = box[130] + box[125] + box[126] + box[127] + box[589] + box[110] + box[128] + box[133] - box[131] -
             box[551] - box[115] - box[132] - box[134] - box[200];
  box[160] = positive(box[150] - box[145]);
  box[155] = positive(box[145] - box[150]);
  box[166] = box[161] + box[162] + box[163] + box[164] + box[165];
  box[168] = positive(box[160] - box[166] + box[203]);
  box[167] = positive(box[166] - box[160] - box[203]);
  box[187] = box[169] + box[170] + box[171] + box[172];
  box[190] = positive(box[187] - box[188]);
  box[521] = positive(box[168] - box[520] - box[525]);
  box[524] = positive(box[190] - box[523]);
  box[198] = box[521] + box[524] + box[195] + box[196];
}

std::vector<Doubt> doubts_of_month(const Boxes& box, const Inputs& inputs, const History& history) {
  std::vector<Doubt> doubts;
  const auto is_given = [&](const Balance& balance) { return inputs.boxes.contains(balance.carried_to); };
  const auto differs = [&](const Balance& balance) {
    return box.at(balance.carried_to) != amount_in(*history.previous, balance.left_in);
  };
  if (history.previous && std::ranges::any_of(kBalances, differs)) doubts.push_back(Doubt::kBalanceOverridden);
  if (!history.previous && history.has_earlier_records && std::ranges::none_of(kBalances, is_given)) {
    doubts.push_back(Doubt::kPreviousMonthOpen);
  }
  if (history.has_stale_balances && !std::ranges::all_of(kBalances, is_given)) doubts.push_back(Doubt::kStaleBalances);
  if (history.has_untaxed_sales) doubts.push_back(Doubt::kProportionality);
  const std::array sums{box.at(150), box.at(145), box.at(168) - box.at(520) - box.at(525),
                        box.at(187) - box.at(188) - box.at(523)};
  if (std::ranges::any_of(sums, &Decimal::is_negative)) doubts.push_back(Doubt::kNegativeSum);
  const auto has_amount = [&](int number) { return !box.at(number).is_zero(); };
  if (!inputs.additions.empty() || std::ranges::any_of(std::array{70, 75, 76, 77, 125, 126, 127}, has_amount)) {
    doubts.push_back(Doubt::kAddedByHand);
  }
  return doubts;
}

}  // namespace

VatReturn compute_return(const Totals& totals, const Inputs& inputs, const History& history) {
  Boxes box;
  for (const Box& each : all_boxes()) box[each.number] = {};
  fill_sales(box, totals);
  fill_purchases(box, totals);
  fill_withholdings(box, totals);
  for (const auto& [number, amount] : inputs.additions) box[number] += amount;
  // An input takes the place of any of these three.
  box[128] = box[172];
  if (history.previous) {
    for (const auto& [left_in, carried_to] : kBalances) box[carried_to] = amount_in(*history.previous, left_in);
  }
  for (const auto& [number, amount] : inputs.boxes) box[number] = amount;
  apply_formulas(box, totals.net(Section::kSpecialOperations)[Amount::kVat]);
  VatReturn result{box, doubts_of_month(box, inputs, history)};
  // A line of annex 2 sums a whole day.
  const auto is_too_long = [](const auto& day) { return !fits_a_cell(day.second.total); };
  if (std::ranges::any_of(totals.by_day(), is_too_long)) result.doubts.push_back(Doubt::kLongAmount);
  return result;
}

bool has_stale_balances(const Boxes& filed, const Inputs& inputs, const Boxes& previous) {
  return std::ranges::any_of(kBalances, [&](const Balance& balance) {
    return !inputs.boxes.contains(balance.carried_to) &&
           amount_in(filed, balance.carried_to) != amount_in(previous, balance.left_in);
  });
}

bool has_untaxed_sales(const Boxes& boxes) { return amount_in(boxes, 85) + amount_in(boxes, 86) > Decimal(); }

}  // namespace sudte::books
