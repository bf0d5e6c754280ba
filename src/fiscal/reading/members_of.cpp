#include "fiscal/reading/members_of.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "fiscal/input/attachments.hpp"
#include "fiscal/input/customer.hpp"
#include "fiscal/input/items.hpp"
#include "fiscal/input/payment.hpp"
#include "fiscal/reading/basket_of.hpp"
#include "fiscal/types.hpp"

namespace sudte::fiscal {
namespace {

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
                       {"tax_status", kTaxStatusName(line.status)},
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
  const Basket basket = basket_as_given(document, original.terms, catalogs);
  Json discounts;
  if (original.terms.discount_percent.is_zero()) {
    for (const TaxStatus status : kTaxStatuses) discounts.add(kTaxStatusName(status), basket.discounts[status]);
  } else {
    discounts.add("percent", original.terms.discount_percent);
  }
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
  const bool is_cash = summary["condicionOperacion"].is_null() || summary["condicionOperacion"].integer() == kCash;
  Json::Array methods;
  Json term;
  Decimal paid;
  for (const Json& entry : summary["pagos"].elements()) {
    if (Json own = as_term_member(entry); !is_cash && !own.is_null()) term = std::move(own);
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
    const Json& number = entry[entry.find("numeroDocumento") ? "numeroDocumento" : "codigoGeneracion"];
    related.push_back(
        Json::object({{"type", entry["tipoDocumento"]}, {"number", number}, {"date", entry["fechaEmision"]}}));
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
