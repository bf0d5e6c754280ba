#include "fiscal/reading/members_of.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "fiscal/arithmetic/totals.hpp"
#include "fiscal/input/attachments.hpp"
#include "fiscal/input/customer.hpp"
#include "fiscal/input/payment.hpp"
#include "fiscal/reading/basket_of.hpp"
#include "fiscal/types.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::array<std::string_view, 3> kStatusNames{"taxed", "exempt", "not_subject"};

// The shortest amount that restated() turns into this one: 5.65, and not 5.65000001.
Decimal as_it_was_given(Decimal stated, Vat vat) {
  const Decimal given = restated(stated, vat == Vat::kIncluded ? Vat::kAdded : Vat::kIncluded);
  for (int places = 2; places < Decimal::kPlaces; ++places) {
    if (restated(given.rounded(places), vat) == stated) return given.rounded(places);
  }
  return given;
}

void undo_restating(Basket& basket, const Figures& document) {
  for (Line& line : basket.lines) {
    if (line.status != TaxStatus::kTaxed) continue;
    const bool given_away = line.amount().is_zero();
    line.price = as_it_was_given(line.price, basket.vat);
    line.discount = given_away ? line.gross() : std::min(as_it_was_given(line.discount, basket.vat), line.gross());
  }
  basket.prices_include_vat = !basket.prices_include_vat;
  if (basket.discounts.taxed.is_zero()) return;
  const Decimal net = document.discounted_sales().taxed;
  const Decimal given = basket.vat == Vat::kAdded ? net + document.vat_amount() : net.divided_by(kOnePlusVat, 2);
  basket.discounts.taxed = std::max(basket.sales().taxed.rounded(2) - given, Decimal());
}

// Each line gets its share of what the summary states, whatever today's rate. A fuel levy always goes by its rate.
void spread_taxes(Basket& basket, const Figures& document, const Catalogs& catalogs) {
  for (const TaxFigure& total : document.taxes) {
    const Json* row = catalogs.find(Catalog::kTaxes, total.code);
    if (!row || Tax(*row).is_fuel_levy()) continue;
    const Tax tax(*row);
    const std::vector<Decimal> shares =
        shares_of(total.amount, tax_weights(basket.lines, tax, is_weighed_by_quantity(basket.lines, tax)), 2);
    for (size_t at = 0; at < shares.size(); ++at) {
      for (LineTax& entry : basket.lines[at].taxes) entry.amount = entry.tax == tax ? shares[at] : entry.amount;
    }
  }
}

// `tax_lines` are those that follow it.
Json item_member(const Line& line, std::span<const Line> tax_lines, bool holds_levies) {
  Decimal price = line.price;
  Json::Array taxes;
  for (const LineTax& entry : line.taxes) {
    taxes.push_back(Json::object({{"code", entry.tax.code()}, {"amount", entry.amount}}));
    if (holds_levies && entry.tax.is_fuel_levy()) price += entry.tax.per_unit();
  }
  for (const Line& tax : tax_lines) taxes.push_back(Json::object({{"code", tax.own_tax}, {"amount", tax.amount()}}));
  return Json::object({{"description", line.description},
                       {"quantity", line.quantity},
                       {"unit_price", price},
                       {"discount", line.discount},
                       {"tax_status", kStatusNames.at(static_cast<size_t>(line.status))},
                       {"kind", static_cast<int>(line.kind)},
                       {"unit", line.unit},
                       {"code", Json::or_null(line.code)},
                       {"suggested_price", line.suggested_price},
                       {"taxes", std::move(taxes)}});
}

void add_lines(const Basket& basket, bool names_references, Json& sale) {
  const std::span<const Line> lines = basket.lines;
  Json items;
  Json charges;
  for (auto line = lines.begin(); line != lines.end();) {
    const auto add = [&](Json& list, Json entry) {
      if (names_references) entry.add("related_document", Json::or_null(line->reference));
      list.push_back(std::move(entry));
    };
    const auto next = std::find_if(line + 1, lines.end(), [](const Line& each) { return each.kind != kTaxLine; });
    if (!line->charge.is_zero())
      add(charges, Json::object({{"description", line->description}, {"amount", line->charge}}));
    if (line->charge.is_zero() || !line->gross().is_zero() || next != line + 1) {
      add(items, item_member(*line, {line + 1, next}, basket.prices_include_levies));
    }
    line = next;
  }
  sale.add({{"items", std::move(items)}, {"charges", std::move(charges)}});
}

Json priced_members(const Original& original, const Catalogs& catalogs) {
  const Figures& document = original.figures;
  Basket basket = basket_of(document, catalogs);
  basket.prices_include_levies = original.terms.prices_include_levies;
  spread_taxes(basket, document, catalogs);
  if (original.terms.is_restated) undo_restating(basket, document);

  Json discounts;
  for (const TaxStatus status : kTaxStatuses)
    discounts.add(kStatusNames.at(static_cast<size_t>(status)), basket.discounts[status]);
  const bool is_usual_rate =
      document.income_withheld == (document.purchases - document.purchase_discount).times(kIncomeTaxRate, 2);
  Json sale = Json::object({{"prices_include_vat", basket.prices_include_vat},
                            {"prices_include_levies", basket.prices_include_levies},
                            {"discounts", std::move(discounts)},
                            {"vat_withholding", basket.withholds_vat},
                            {"vat_perception", basket.perceives_vat},
                            {"income_withholding", is_usual_rate ? Json(!document.income_withheld.is_zero())
                                                                 : Json(document.income_withheld)}});
  // An earlier version may have had a withholding that the present one lacks.
  const Shape& present_summary = current(document.type->code).reader.layout["resumen"];
  if (!present_summary.has("reteRenta")) sale.set("income_withholding", false);
  if (!present_summary.has("ivaRete")) sale.set("vat_withholding", false);
  add_lines(basket, document.members["documentoRelacionado"].elements().size() > 1, sale);
  return sale;
}

// The last method has no amount, and so covers the rest of whatever the total comes to.
Json payment_member(const Json& summary) {
  constexpr std::array<std::string_view, 3> kTermUnits{"days", "months", "years"};  // CAT-018.
  const bool is_cash = summary["condicionOperacion"].is_null() || summary["condicionOperacion"].integer() == kCash;
  Json::Array methods;
  Json term;
  Decimal paid;
  for (const Json& entry : summary["pagos"].elements()) {
    const auto unit = static_cast<size_t>(parse_integer(entry["plazo"].text()).value_or(0));
    if (!is_cash && unit > 0) term = Json::object({{kTermUnits.at(unit - 1), entry["periodo"]}});
    if (entry["codigo"].is_null()) continue;
    methods.push_back(
        Json::object({{"code", entry["codigo"]}, {"amount", entry["montoPago"]}, {"reference", entry["referencia"]}}));
    paid += entry["montoPago"].decimal();
  }
  if (!methods.empty() && (is_cash || !paid.is_zero())) methods.back().erase("amount");
  return Json::object({{"condition", summary["condicionOperacion"]},
                       {"methods", std::move(methods)},
                       {"term", std::move(term)},
                       {"electronic_number", summary["numPagoElectronico"]}});
}

Json customer_member(const Figures& document) {
  if (!document.customer) return {};
  const Json& section = document.members["receptor"];
  Json customer = as_customer_member(*document.customer, document.vat == Vat::kExport);
  customer.add({{"tax_domicile", section["codDomiciliado"]}, {"establishment_type", section["tipoEstablecimiento"]}});
  return customer;
}

Json related_member(const Json& section) {
  Json related;
  for (const Json& entry : section.elements()) {
    related.push_back(Json::object(
        {{"type", entry["tipoDocumento"]}, {"number", entry["numeroDocumento"]}, {"date", entry["fechaEmision"]}}));
  }
  return related;
}

}  // namespace

Json members_of(const Original& document, const Catalogs& catalogs) {
  const Figures& figures = document.figures;
  const Json& sections = figures.members;
  const Json& summary = sections["resumen"];
  const Writer& writer = *current(figures.type->code).writer;
  Json sale = writer.members_of ? writer.members_of(figures) : priced_members(document, catalogs);
  sale.add({{"type", figures.type->code},
            {"establishment", document.establishment},
            {"point_of_sale", document.point_of_sale},
            {"metadata", document.metadata},
            {"merged_nit", sections["identificacion"]["fusion"]},
            {"customer", customer_member(figures)},
            {"goods_title", sections["receptor"]["bienTitulo"]},
            {"related", related_member(sections["documentoRelacionado"])},
            {"withholding_code", summary["codigoRetencionMH"]},
            {"payment", payment_member(summary)},
            {"export", Json::object({{"customs_facility", sections["emisor"]["recintoFiscal"]},
                                     {"regime", sections["emisor"]["regimen"]},
                                     {"incoterm", summary["codIncoterms"]},
                                     {"freight", summary["flete"]},
                                     {"insurance", summary["seguro"]},
                                     {"free_of_charge", summary["totalNoOnerosas"]}})},
            {"third_party_sale", in_english(sections["ventaTercero"])},
            {"third_party_purchase", in_english(sections["compraTercero"])},
            {"associated_documents", in_english(sections["otrosDocumentos"])},
            {"appendix", in_english(sections["apendice"])},
            {"notes", Json::or_null(figures.notes)}});
  return sale;
}

}  // namespace sudte::fiscal
