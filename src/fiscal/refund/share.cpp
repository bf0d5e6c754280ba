#include "fiscal/refund/share.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "fiscal/reading/basket_of.hpp"

namespace sudte::fiscal {
namespace {

// What a figure's formula gives for this part, and for all that stays. Empty where no line bears the figure.
struct Formulas {
  std::optional<Decimal> own;
  std::optional<Decimal> rest;
};

// Empty if notes that were written by hand have left too much or too little for both formulas to hold.
std::optional<Decimal> within_both(Decimal left, const Formulas& formulas, Decimal wanted) {
  if (!formulas.own) return Decimal();
  const Decimal due = left - formulas.rest.value_or(Decimal());
  const Decimal slack = formulas.rest ? kCent : Decimal();
  const Decimal least = std::max({*formulas.own - kCent, due - slack, Decimal()});
  const Decimal most = std::min({*formulas.own + kCent, due + slack, left});
  return least <= most ? std::optional(std::clamp(wanted, least, most)) : std::nullopt;
}

// For a figure that MH checks, whose formula holds in any case.
Decimal checked_share(Decimal left, const Formulas& formulas, std::optional<Decimal> wanted = {}) {
  const Decimal own = formulas.own.value_or(Decimal());
  return within_both(left, formulas, wanted.value_or(own)).value_or(std::clamp(left, own - kCent, own));
}

std::optional<Decimal> unless_zero(Decimal base, Decimal figure) {
  return base.is_zero() ? std::nullopt : std::optional(figure);
}

// A part of a document and all that stays of it.
class Cut {
 public:
  Cut(const Remainder& remainder, const std::vector<Decimal>& quantities)
      : remainder_(remainder), left_(remainder.left) {
    own_ = {.vat = remainder.sold.vat,
            .adjusts = true,
            .withholds_vat = remainder.sold.withholds_vat,
            .perceives_vat = remainder.sold.perceives_vat};
    for (size_t at = 0; at < quantities.size(); ++at) {
      const SoldItem& item = remainder.items[at];
      item.add_part(quantities[at], own_.lines);
      item.add_part(item.left - quantities[at], rest_.lines);
    }
    for (const TaxStatus status : kTaxStatuses) fit_prices(status);
  }

  PricedFigures totalled(const Catalogs& catalogs) && {
    const ByStatus own = own_.sales();
    const ByStatus rest = rest_.sales();
    for (const TaxStatus status : kTaxStatuses) {
      totals_.sales[status] = checked_share(left_.sales[status], {unless_zero(own[status], own[status].rounded(2)),
                                                                  unless_zero(rest[status], rest[status].rounded(2))});
    }
    for (const Line& line : own_.lines) totals_.all_discounts += line.discount;
    totals_.all_discounts = totals_.all_discounts.rounded(2);
    add_taxes(catalogs);
    add_withholdings();
    own_.freight = share_by_sales(remainder_.whole.freight, left_.freight);
    own_.insurance = share_by_sales(remainder_.whole.insurance, left_.insurance);
    totals_.operation = totals_.subtotal() + own_.freight + own_.insurance;
    for (const TaxTotal& total : totals_.taxes) totals_.operation += total.tax.is_added() ? total.value : Decimal();
    const Decimal free_of_charge = share_by_sales(remainder_.whole.free_of_charge, left_.free_of_charge);

    add_charges();
    add_credit();
    // The total of a `dte` may itself be a cent below its figures'.
    if (totals_.payable() > left_.total) steer_total(own_, totals_, left_.total);
    return {std::move(own_), totals_, std::min(free_of_charge, totals_.operation)};
  }

 private:
  // A note by hand may have given back money and no goods. The part keeps its prices as far as the money reaches.
  void fit_prices(TaxStatus status) {
    const auto lower = [&](Basket& basket, Decimal most) {
      const Decimal amount = basket.sales()[status];
      if (amount <= most) return amount;
      for (Line& line : basket.lines) {
        if (line.status != status) continue;
        line.price = line.price.times_ratio(most, amount);
        line.discount = std::min(line.discount.times_ratio(most, amount), line.gross());
      }
      return most;
    };
    const Decimal left = left_.sales[status];
    if ((own_.sales()[status] + rest_.sales()[status]).rounded(2) > left + kCent)
      lower(rest_, left - lower(own_, left));
  }

  // By a formula over the taxed sales, as each summary states them.
  template <class Formula>
  Formulas on_taxed(Formula formula) const {
    return {unless_zero(own_.sales().taxed, formula(totals_.sales.taxed)),
            unless_zero(rest_.sales().taxed, formula(std::max(left_.sales.taxed - totals_.sales.taxed, Decimal())))};
  }

  // For a figure that has no formula: in proportion to a weight of lines.
  template <class Weigh>
  Decimal share_by(Decimal whole, Decimal left, Weigh weigh) const {
    const Decimal all = weigh(remainder_.sold);
    const Decimal own = weigh(own_);
    const Decimal rest = weigh(rest_);
    if (own.is_zero() || all.is_zero()) return {};
    const Formulas formulas{whole.times_ratio(own, all, 2), unless_zero(rest, whole.times_ratio(rest, all, 2))};
    return within_both(left, formulas, *formulas.own).value_or(left.times_ratio(own, own + rest, 2));
  }

  Decimal share_by_sales(Decimal whole, Decimal left) const {
    const bool was_given_away = remainder_.sold.sales().sum().is_zero();
    return share_by(whole, left, [&](const Basket& basket) {
      Decimal weight;
      for (const Line& line : basket.lines) {
        if (line.charge.is_zero()) weight += was_given_away && line.kind != kTaxLine ? line.quantity : line.amount();
      }
      return weight;
    });
  }

  Decimal share_of_tax(const Tax& tax) const {
    const auto amount_in = [&](const SummaryAmounts& amounts) {
      const auto found = amounts.taxes.find(tax.code());
      return found == amounts.taxes.end() ? Decimal() : found->second;
    };
    if (tax.code() == kVatCode) {
      // So that a price which held the IVA comes back whole.
      const Decimal wanted = own_.sales().taxed.times(kOnePlusVat, 2) - totals_.sales.taxed;
      return checked_share(amount_in(left_), on_taxed([](Decimal taxed) { return taxed.times(kVatRate, 2); }), wanted);
    }
    if (tax.is_fuel_levy()) {
      const bool stays = std::ranges::any_of(rest_.lines, [&](const Line& line) { return line.bears(tax); });
      return checked_share(amount_in(left_),
                           {levy_on(own_.lines, tax), stays ? std::optional(levy_on(rest_.lines, tax)) : std::nullopt});
    }
    const bool by_quantity = is_weighed_by_quantity(remainder_.sold.lines, tax);
    return share_by(amount_in(remainder_.whole), amount_in(left_), [&](const Basket& basket) {
      const std::vector<Decimal> weights = tax_weights(basket.lines, tax, by_quantity);
      return std::accumulate(weights.begin(), weights.end(), Decimal());
    });
  }

  void add_taxes(const Catalogs& catalogs) {
    for (const Line& line : own_.lines) {
      for (const std::string& code : tax_codes(line, own_.vat)) {
        const Tax tax(*catalogs.find(Catalog::kTaxes, code));
        if (std::ranges::count(totals_.taxes, tax, &TaxTotal::tax) == 0)
          totals_.taxes.push_back({tax, share_of_tax(tax)});
      }
    }
    if (own_.vat != Vat::kIncluded) return;
    const auto within = [](const Basket& basket) {
      const Decimal taxed = basket.sales().taxed;
      return unless_zero(taxed, vat_within(taxed).rounded(2));
    };
    totals_.vat_within = checked_share(left_.vat_within, {within(own_), within(rest_)});
  }

  void add_withholdings() {
    const Formulas one_percent = on_taxed([&](Decimal taxed) { return one_percent_of(taxed, own_.vat, 2); });
    if (own_.withholds_vat) totals_.vat_withheld = checked_share(left_.vat_withheld, one_percent);
    if (own_.perceives_vat) totals_.vat_perceived = checked_share(left_.vat_perceived, one_percent);
    totals_.income_withheld =
        std::min(share_by_sales(remainder_.whole.income_withheld, left_.income_withheld), totals_.subtotal());
  }

  void add_charges() {
    for (Line& line : own_.lines) {
      line.charge = std::min(line.charge, left_.charges - totals_.charges);
      totals_.charges += line.charge;
    }
  }

  // A credit lowered what the customer paid, so each part bears its share: enough that it gives back no more than is
  // left, and never more than the part itself.
  void add_credit() {
    const Decimal balance = totals_.payable();
    const Decimal due = rest_.lines.empty() ? left_.credits : share_by_sales(remainder_.whole.credits, left_.credits);
    const Decimal credit = std::min({std::max(due, balance - left_.total), balance, left_.credits});
    if (credit.is_zero()) return;

    std::vector<Decimal> weights;
    weights.reserve(remainder_.sold.lines.size());
    for (const Line& line : remainder_.sold.lines) weights.push_back(-std::min(line.charge, Decimal()));
    const std::vector<Decimal> shares = shares_of(credit, weights, 2);
    for (size_t at = 0; at < shares.size(); ++at) {
      if (shares[at].is_zero()) continue;
      const Line& sold = remainder_.sold.lines[at];
      own_.lines.push_back({.description = sold.description,
                            .reference = sold.reference,
                            .kind = kService,
                            .unit = kOtherUnit,
                            .charge = -shares[at]});
    }
    totals_.charges -= credit;
  }

  const Remainder& remainder_;
  const SummaryAmounts& left_;
  Basket own_;
  Basket rest_;
  Totals totals_;
};

}  // namespace

PricedFigures share_of(const Remainder& remainder, const std::vector<Decimal>& quantities, const Catalogs& catalogs) {
  return Cut(remainder, quantities).totalled(catalogs);
}

}  // namespace sudte::fiscal
