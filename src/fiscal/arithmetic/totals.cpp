#include "fiscal/arithmetic/totals.hpp"

#include <algorithm>
#include <utility>

namespace sudte::fiscal {
namespace {

bool needs_restating(const Basket& basket) {
  return is_domestic(basket.vat) && basket.prices_include_vat != (basket.vat == Vat::kIncluded);
}

// What the caller's own prices come to.
Decimal priced_total(const Basket& basket) {
  ByStatus sums;
  for (const Line& line : basket.lines) sums[line.status] += line.amount() + line.levies_in_price;
  return sums.in_cents().sum() - basket.discounts.sum();
}

void restate_prices(Basket& basket) {
  const Decimal net_given = basket.sales().taxed - basket.discounts.taxed;
  for (Line& line : basket.lines) {
    if (line.status == TaxStatus::kTaxed) restate(line, basket.vat);
  }
  if (basket.discounts.taxed.is_zero()) return;
  // Taken as a difference, so that the tax base suffers one rounding and not two.
  const Decimal taxed = basket.sales().taxed.rounded(2);
  basket.discounts.taxed = std::clamp(taxed - restated(net_given, basket.vat, 2), Decimal(), taxed);
}

bool lists_vat(const Line& line, Vat vat) {
  if (vat == Vat::kExport && line.kind == kTaxLine) return false;
  return !vat_code(vat).empty() && !line.amount_if(TaxStatus::kTaxed).is_zero();
}

Decimal tax_on(const Line& line, const LineTax& entry, Vat vat) {
  if (entry.amount) return *entry.amount;
  const bool holds_vat = vat == Vat::kIncluded && line.status == TaxStatus::kTaxed;
  const Decimal hundred(holds_vat ? 113 : 100);
  return line.quantity.times(entry.tax.per_unit()) + line.amount().times_ratio(entry.tax.percent(), hundred);
}

std::vector<TaxTotal> total_taxes(const Basket& basket, Decimal net_taxed, const Catalogs& catalogs) {
  std::vector<TaxTotal> totals;
  if (std::ranges::any_of(basket.lines, [&](const Line& line) { return lists_vat(line, basket.vat); })) {
    // On the total: IVA that is rounded line by line drifts out of MH's tolerance.
    totals.push_back({Tax(*catalogs.find(Catalog::kTaxes, vat_code(basket.vat))),
                      basket.vat == Vat::kAdded ? net_taxed.times(kVatRate, 2) : Decimal()});
  }
  for (const Line& line : basket.lines) {
    for (const LineTax& entry : line.taxes) {
      auto total = std::ranges::find(totals, entry.tax, &TaxTotal::tax);
      if (total == totals.end()) total = totals.insert(total, {entry.tax, Decimal()});
      total->value += tax_on(line, entry, basket.vat);
    }
  }
  for (TaxTotal& total : totals) total.value = total.value.rounded(2);
  return totals;
}

// Taxes that were taken out of a price are rounded on their own, which can lose or gain a cent. MH tolerates a cent
// in each, and that brings the total back to what the customer was charged.
void match_priced_total(Decimal priced, const Basket& basket, Totals& totals) {
  if (basket.vat == Vat::kIncluded && !basket.prices_include_vat) return;
  const auto was_in_price = [&](const Tax& tax) {
    return tax.is_fuel_levy() ? basket.prices_include_levies : basket.prices_include_vat && tax.code() == kVatCode;
  };
  Decimal gap = priced - totals.subtotal();
  for (const TaxTotal& total : totals.taxes) {
    if (was_in_price(total.tax)) gap -= total.value;
  }
  for (TaxTotal& total : totals.taxes) {
    if (!was_in_price(total.tax)) continue;
    const Decimal step = std::clamp(gap, -std::min(kCent, total.value), kCent);
    total.value += step;
    gap -= step;
  }
}

Decimal total_one_percent(const Basket& basket, Decimal net_taxed) {
  if (!basket.adjusts || basket.vat != Vat::kAdded) return one_percent_of(net_taxed, basket.vat, 2);
  Decimal sum;
  for (const Line& line : basket.lines) {
    sum += one_percent_of(line.amount_if(TaxStatus::kTaxed), basket.vat, Decimal::kPlaces);
  }
  return sum.rounded(2);
}

Decimal total_vat_within(const Basket& basket) {
  Decimal sum = -vat_within(basket.discounts.taxed);
  for (const Line& line : basket.lines) sum += vat_within(line.amount_if(TaxStatus::kTaxed));
  return std::max(sum.rounded(2), Decimal());
}

}  // namespace

Decimal restated(Decimal amount, Vat vat, int places) {
  return vat == Vat::kIncluded ? amount.times(kOnePlusVat, places) : amount.divided_by(kOnePlusVat, places);
}

void restate(Line& line, Vat vat) {
  const bool given_away = line.amount().is_zero() && !line.discount.is_zero();
  line.price = restated(line.price, vat);
  line.discount = given_away ? line.gross() : std::min(restated(line.discount, vat), line.gross());
}

Totals compute_totals(Basket& basket, const Catalogs& catalogs) {
  const Decimal priced = priced_total(basket);
  if (basket.adjusts) move_discounts_into_lines(basket);
  if (needs_restating(basket)) restate_prices(basket);

  Totals totals{.sales = basket.sales().in_cents(), .discounts = basket.discounts};
  for (const Line& line : basket.lines) {
    totals.all_discounts += line.discount;
    totals.charges += line.charge;
  }
  totals.all_discounts = (totals.all_discounts + totals.discounts.sum()).rounded(2);
  totals.charges = totals.charges.rounded(2);

  totals.taxes = total_taxes(basket, totals.net_taxed(), catalogs);
  match_priced_total(priced, basket, totals);
  totals.operation = totals.subtotal() + basket.freight + basket.insurance;
  for (const TaxTotal& total : totals.taxes) {
    if (total.tax.is_added()) totals.operation += total.value;
  }
  if (basket.vat == Vat::kIncluded) totals.vat_within = total_vat_within(basket);
  if (basket.withholds_vat) totals.vat_withheld = total_one_percent(basket, totals.net_taxed());
  if (basket.perceives_vat) totals.vat_perceived = total_one_percent(basket, totals.net_taxed());
  return totals;
}

void steer_total(const Basket& basket, Totals& totals, Decimal wanted) {
  constexpr Decimal kFurthest = Decimal::scaled(4, 2);
  if ((wanted - totals.payable()).abs() > kFurthest || totals.balance().is_negative()) return;
  // Gives how far the figure moved.
  const auto move = [&](Decimal& figure, Decimal formula, Decimal step, Decimal least = {}) {
    const Decimal moved = std::max(std::clamp(figure + step, formula - kCent, formula + kCent), least);
    return moved - std::exchange(figure, moved);
  };
  const auto gap = [&] { return wanted - totals.payable(); };

  for (TaxTotal& total : totals.taxes) {
    if (total.tax.code() == kVatCode)
      totals.operation += move(total.value, totals.net_taxed().times(kVatRate, 2), gap());
    if (total.tax.is_fuel_levy()) totals.operation += move(total.value, levy_on(basket.lines, total.tax), gap());
  }
  if (!totals.vat_withheld.is_zero())
    move(totals.vat_withheld, one_percent_of(totals.net_taxed(), basket.vat, 2), -gap());
  ByStatus sold = basket.sales();
  for (const TaxStatus status : kTaxStatuses) {
    // Tax 20 would have to follow.
    if (sold[status].is_zero() || (status == TaxStatus::kTaxed && basket.vat == Vat::kAdded)) continue;
    totals.operation += move(totals.sales[status], sold[status].rounded(2), gap(), totals.discounts[status]);
  }
}

std::vector<std::string> tax_codes(const Line& line, Vat vat) {
  std::vector<std::string> codes;
  if (lists_vat(line, vat)) codes.emplace_back(vat_code(vat));
  for (const LineTax& entry : line.taxes) codes.push_back(entry.tax.code());
  return codes;
}

}  // namespace sudte::fiscal
