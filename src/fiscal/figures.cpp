#include "fiscal/figures.hpp"

#include <algorithm>

namespace sudte::fiscal {
namespace {

// With all its decimals, and at least two.
std::string amount_text(Decimal amount) { return amount == amount.rounded(2) ? amount.fixed(2) : amount.text(); }

Json by_status_json(const ByStatus& amounts) {
  return Json::object({{"taxed", amount_text(amounts.taxed)},
                       {"exempt", amount_text(amounts.exempt)},
                       {"not_subject", amount_text(amounts.not_subject)}});
}

Json party_json(const Party& party) {
  return Json::object({{"name", Json::or_null(party.name)},
                       {"document_type", Json::or_null(party.document_type)},
                       {"document_number", Json::or_null(party.document_number)},
                       {"nrc", Json::or_null(party.nrc)},
                       {"email", Json::or_null(party.email)},
                       {"phone", Json::or_null(party.phone)}});
}

Json line_figures_json(const LineFigures& line) {
  return Json::object({{"description", Json::or_null(line.description)},
                       {"related_document", Json::or_null(line.reference)},
                       {"quantity", line.quantity ? Json(line.quantity->text()) : Json()},
                       {"unit_price", line.price ? Json(amount_text(*line.price)) : Json()},
                       {"discount", amount_text(line.discount)},
                       {"amount", amount_text(line.amount())}});
}

}  // namespace

ByStatus Figures::discounted_sales() const {
  return {sales.taxed - discounts.taxed, sales.exempt - discounts.exempt, sales.not_subject - discounts.not_subject};
}

ByStatus Figures::net_sales() const {
  ByStatus net = discounted_sales();
  if (type->abilities.relating.adjusts) return net;
  net.taxed += purchases - purchase_discount;
  if (vat == Vat::kIncluded) net.taxed = net.taxed.divided_by(kOnePlusVat);
  return net;
}

Decimal Figures::vat_amount() const {
  if (vat == Vat::kIncluded) return vat_within;
  const auto added = std::ranges::find(taxes, kVatCode, &TaxFigure::code);
  return added == taxes.end() ? Decimal() : added->amount;
}

Json to_json(const Figures& figures) {
  Json::Array lines;
  for (const LineFigures& line : figures.lines) lines.push_back(line_figures_json(line));
  Json::Array taxes;
  for (const auto& [code, name, amount] : figures.taxes) {
    taxes.push_back(
        Json::object({{"code", code}, {"name", code == kVatCode ? "IVA 13%" : name}, {"amount", amount_text(amount)}}));
  }
  ByStatus discounts = figures.discounts;
  discounts.taxed += figures.purchase_discount;
  return Json::object({{"type", figures.type->code},
                       {"version", figures.type->version},
                       {"deferred", figures.is_deferred},
                       {"customer", figures.customer ? party_json(*figures.customer) : Json()},
                       {"lines", std::move(lines)},
                       {"sum", amount_text(figures.sales.sum() + figures.exports + figures.purchases)},
                       {"discounts", by_status_json(discounts)},
                       {"taxes", std::move(taxes)},
                       {"vat_included", amount_text(figures.vat == Vat::kIncluded ? figures.vat_within : Decimal())},
                       {"freight", amount_text(figures.freight)},
                       {"insurance", amount_text(figures.insurance)},
                       {"vat_perceived", amount_text(figures.vat_perceived)},
                       {"vat_withheld", amount_text(figures.vat_withheld)},
                       {"income_withheld", amount_text(figures.income_withheld)},
                       {"charges", amount_text(figures.charges)},
                       {"total", amount_text(figures.total)},
                       {"notes", Json::or_null(figures.notes)}});
}

}  // namespace sudte::fiscal
