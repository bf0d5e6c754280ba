#include "books/received.hpp"

#include <algorithm>

#include "books/stated_row.hpp"
#include "fiscal/declared.hpp"

namespace sudte::books {
namespace {

constexpr std::chrono::months kPeriodsToClaim{fiscal::kMonthsToClaimAPurchase};

Row received_row(Section section, const Received& received) {
  Row row = stated_row(section, received.figures, received.figures.issuer);
  row.id = received.id;
  row.document.seal = received.seal;
  return row;
}

Row purchase_row(const Received& received) {
  const fiscal::Figures& figures = received.figures;
  Row row = received_row(Section::kPurchases, received);
  row.classes = received.classes;
  if (figures.vat == fiscal::Vat::kExport) {
    row.amounts[Amount::kExempt] = figures.discounted_sales().taxed + figures.insurance + figures.freight;
    row.doubts[Doubt::kExportReceived] = row.amounts[Amount::kExempt];
  } else {
    add_local_amounts(row, figures);
  }
  if (const Decimal levies = fiscal::fuel_levies(figures); !levies.is_zero()) {
    row.amounts[Amount::kExempt] += levies;
    row.doubts[Doubt::kFuelLevies] = levies;
  }
  const Month own = month_of(figures.date);
  if (row.subtracts && own < received.period) row.doubts[Doubt::kLateCreditNote] = row.amounts[Amount::kVat];
  return row;
}

// What no other month can claim, if the document has any.
std::optional<Row> dated_row(const Received& received) {
  using Annex = fiscal::BookRole::Annex;
  const fiscal::Figures& figures = received.figures;
  const Annex annex = fiscal::annex_of(figures);
  std::optional<Row> row;
  if (annex == Annex::kTaxpayers && !figures.vat_perceived.is_zero()) {
    add_perception(row.emplace(received_row(Section::kPerceptionsReceived, received)), figures);
  } else if (annex == Annex::kWithholdings) {
    add_withholdings(row.emplace(received_row(Section::kWithholdingsReceived, received)), figures,
                     received.originals.empty() ? nullptr : &received.originals.front().figures);
  } else if (annex == Annex::kAdvances) {
    add_advance(row.emplace(received_row(Section::kAdvancesReceived, received)), figures);
    row->doubts[Doubt::kAdvanceReceived] = row->amounts[Amount::kPerceived];
  } else if (annex == Annex::kSettlements) {
    add_local_amounts(row.emplace(received_row(Section::kSettlementsReceived, received)), figures);
    // When credit notes outweigh the sales, the document states no IVA, since its taxes cannot be negative.
    const Decimal taxed = row->amounts[Amount::kTaxed];
    if (taxed.is_negative() && figures.vat_amount().is_zero())
      row->amounts[Amount::kVat] = taxed.times(fiscal::kVatRate, 2);
    row->amounts[Amount::kOtherExports] = figures.exports;
    row->doubts[Doubt::kSettlementReceived] = row->amounts[Amount::kVat];
  }
  return row;
}

Decimal tax_of(const Row& row) {
  using enum Amount;
  return row.amounts.sum(kVat, kPerceived, kOnePercentWithheld, kOtherWithheld);
}

// Deductibility and the time to claim concern the credit alone: what was perceived or withheld was paid all the same.
std::optional<Doubt> reason_to_hold_out(const Received& received, Section section) {
  if (received.is_invalidated) return Doubt::kReceivedInvalidated;
  if (received.seal.empty()) return Doubt::kReceivedUnsealed;
  if (section != Section::kPurchases) return std::nullopt;
  if (!received.is_deductible) return Doubt::kNotDeductible;
  if (month_of(received.figures.date) + kPeriodsToClaim < received.period) return Doubt::kTooOld;
  return std::nullopt;
}

// A note cannot adjust what was never claimed. An original that is not held may have been claimed without sudte.
void follow_originals(Row& row, const Received& note) {
  const auto held_out = std::ranges::count_if(
      note.originals, [&](const Received& original) { return reason_to_hold_out(original, row.section).has_value(); });
  if (held_out == 0) return;
  if (held_out == std::ssize(fiscal::related_numbers(note.figures))) {
    leave_out(row, Doubt::kNoteOnHeldOut, tax_of(row));
  } else {
    row.doubts[Doubt::kNoteOnSomeHeldOut] = tax_of(row);
  }
}

void hold_out_if_unusable(Row& row, const Received& received) {
  if (const auto reason = reason_to_hold_out(received, row.section)) leave_out(row, *reason, tax_of(row));
  if (row.counts()) follow_originals(row, received);
  if (row.counts() && received.has_warnings) row.doubts[Doubt::kReceivedFaulty] = tax_of(row);
}

}  // namespace

std::vector<Row> received_rows(const Received& received, Month month) {
  std::vector<Row> rows;
  const bool is_claimed_here = received.period == month;
  const bool is_dated_here = month_of(received.figures.date) == month;
  if (is_claimed_here && fiscal::is_claimed_as_purchase(received.figures)) rows.push_back(purchase_row(received));
  if (auto row = dated_row(received); row && (is_dated_here || is_claimed_here)) {
    if (!is_dated_here) leave_out(*row, Doubt::kNoGrace, tax_of(*row));
    rows.push_back(std::move(*row));
  }
  for (Row& row : rows) {
    hold_out_if_unusable(row, received);
    finish_row(row);
  }
  return rows;
}

}  // namespace sudte::books
