#include "fiscal/refund/remainder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "fiscal/reading/basket_of.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::array kSingleAmounts{&SummaryAmounts::vat_within,     &SummaryAmounts::vat_withheld,
                                    &SummaryAmounts::vat_perceived,  &SummaryAmounts::income_withheld,
                                    &SummaryAmounts::freight,        &SummaryAmounts::insurance,
                                    &SummaryAmounts::free_of_charge, &SummaryAmounts::charges,
                                    &SummaryAmounts::credits,        &SummaryAmounts::total};

SummaryAmounts amounts_in_summary(const Figures& document) {
  SummaryAmounts amounts{.sales = document.discounted_sales(),
                         .vat_within = document.vat_within,
                         .vat_withheld = document.vat_withheld,
                         .vat_perceived = document.vat_perceived,
                         .income_withheld = document.income_withheld,
                         .freight = document.freight,
                         .insurance = document.insurance,
                         .free_of_charge = document.members["resumen"]["totalNoOnerosas"].decimal(),
                         .total = document.total};
  amounts.sales.taxed += document.purchases - document.purchase_discount;
  for (const TaxFigure& tax : document.taxes) amounts.taxes[tax.code] = tax.amount;
  for (const LineFigures& line : document.lines) amounts.credits -= std::min(line.charge, Decimal());
  amounts.credits = std::max(amounts.credits.rounded(2), -document.charges);
  amounts.charges = document.charges + amounts.credits;
  // Earlier versions had withholdings that no refund can state now, so it gives back the amount before them.
  const Shape& present_summary = current(document.type->code).reader.layout["resumen"];
  if (!present_summary.has("reteRenta")) amounts.total += std::exchange(amounts.income_withheld, {});
  if (!present_summary.has("ivaRete")) amounts.total += std::exchange(amounts.vat_withheld, {});
  return amounts;
}

// A note may adjust several documents. Then each answers for its own lines, and for a like share of the other figures.
void subtract_adjustment(const Figures& note, const std::string& code, SummaryAmounts& left) {
  ByStatus own;
  Decimal all;
  for (const LineFigures& line : note.lines) {
    all += line.sales.sum() + line.purchase;
    if (line.reference != code) continue;
    own = {own.taxed + line.sales.taxed + line.purchase, own.exempt + line.sales.exempt,
           own.not_subject + line.sales.not_subject};
  }
  const bool is_alone = std::ranges::count(note.lines, code, &LineFigures::reference) == std::ssize(note.lines);
  const auto share = [&](Decimal amount) {
    return is_alone || all.is_zero() ? amount : amount.times_ratio(own.sum(), all, 2);
  };
  const auto subtract = [](Decimal& from, Decimal amount) { from = std::max(from - amount, Decimal()); };

  SummaryAmounts taken = amounts_in_summary(note);
  if (!is_alone) taken.sales = own.in_cents();
  for (const TaxStatus status : kTaxStatuses) subtract(left.sales[status], taken.sales[status]);
  for (const auto& [tax, amount] : taken.taxes) {
    subtract(left.taxes[tax], tax == kVatCode && !is_alone ? own.taxed.times(kVatRate, 2) : share(amount));
  }
  for (const auto member : kSingleAmounts) subtract(left.*member, share(taken.*member));
}

std::vector<SoldItem> items_of(const Basket& sold, Decimal charges) {
  // Refunds state charges in cents, which must come to the summary's.
  std::vector<Decimal> weights;
  weights.reserve(sold.lines.size());
  for (const Line& line : sold.lines) weights.push_back(std::max(line.charge, Decimal()));
  const std::vector<Decimal> in_cents = shares_of(charges, weights, 2);

  std::vector<SoldItem> items;
  for (size_t at = 0; at < sold.lines.size(); ++at) {
    Line line = sold.lines[at];
    if (!line.charge.is_zero()) {
      line.charge = in_cents[at];
      if (line.charge.is_zero() && line.amount().is_zero()) continue;
    }
    if (line.kind == kTaxLine && !items.empty() && !items.back().is_charge()) {
      items.back().tax_lines.push_back(std::move(line));
    } else {
      items.push_back({.number = at + 1, .line = line, .left = line.quantity});
    }
  }
  return items;
}

void take_repeated_lines(const Figures& note, const std::string& code, std::vector<SoldItem>& items) {
  for (const LineFigures& line : note.lines) {
    if (line.reference != code || !line.quantity) continue;
    const auto is_repeated = [&](const SoldItem& item) {
      if (item.line.description != line.description || item.left < *line.quantity) return false;
      const Decimal amount = (item.line.amount() + item.line.charge).times_ratio(*line.quantity, item.line.quantity);
      return (amount - line.amount()).abs() < kCent;
    };
    if (const auto item = std::ranges::find_if(items, is_repeated); item != items.end()) item->left -= *line.quantity;
  }
}

// A fuel levy is fixed by the gallon, so whatever a note by hand gave back of it tells how many gallons it took.
void fit_gallons_to_levies(Remainder& remainder) {
  std::vector<Tax> levies;
  for (const Line& line : remainder.sold.lines) {
    for (const LineTax& entry : line.taxes) {
      if (entry.tax.is_fuel_levy() && std::ranges::count(levies, entry.tax) == 0) levies.push_back(entry.tax);
    }
  }
  for (const Tax& levy : levies) {
    Decimal due;
    for (const SoldItem& item : remainder.items)
      due += item.line.bears(levy) ? item.left.times(levy.per_unit()) : Decimal();
    const Decimal left = remainder.left.taxes[levy.code()];
    if (due.rounded(2) <= left + kCent) continue;
    for (SoldItem& item : remainder.items) {
      if (item.line.bears(levy)) item.left = item.left.times_ratio(left, due);
    }
  }
}

}  // namespace

void SoldItem::add_part(Decimal quantity, std::vector<Line>& lines) const {
  if (quantity.is_zero()) return;
  const auto add = [&](Line part, Decimal Line::* divided) {
    part.discount = part.discount.times_ratio(quantity, line.quantity);
    part.charge = part.charge.times_ratio(quantity, line.quantity, 2);
    part.*divided = (part.*divided).times_ratio(quantity, line.quantity);
    part.discount = std::min(part.discount, part.gross());
    lines.push_back(std::move(part));
  };
  add(line, &Line::quantity);
  for (const Line& tax_line : tax_lines) add(tax_line, &Line::price);
}

Remainder remainder_of(const Original& original, const Catalogs& catalogs) {
  const std::string& code = original.figures.generation_code.text();
  Remainder remainder{.sold = basket_of(original.figures, catalogs), .whole = amounts_in_summary(original.figures)};
  remainder.sold.withholds_vat = !remainder.whole.vat_withheld.is_zero();
  move_discounts_into_lines(remainder.sold);
  for (Line& line : remainder.sold.lines) line.reference = code;
  remainder.items = items_of(remainder.sold, remainder.whole.charges);
  remainder.left = remainder.whole;

  for (const auto& [note, terms] : original.adjustments) {
    if (!note.type->abilities.relating.capped) continue;
    subtract_adjustment(note, code, remainder.left);
    if (terms.refunded.empty()) take_repeated_lines(note, code, remainder.items);
    for (SoldItem& item : remainder.items) {
      const auto taken = terms.refunded.find(item.number);
      if (taken != terms.refunded.end()) item.left -= std::min(taken->second, item.left);
    }
  }
  fit_gallons_to_levies(remainder);
  return remainder;
}

}  // namespace sudte::fiscal
