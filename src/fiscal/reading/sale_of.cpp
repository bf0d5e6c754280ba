#include "fiscal/reading/sale_of.hpp"

#include <array>

#include "base/text.hpp"
#include "fiscal/input/customer.hpp"
#include "fiscal/input/items.hpp"
#include "fiscal/input/payment.hpp"
#include "fiscal/reading/basket_of.hpp"

namespace sudte::fiscal {
namespace {

// The name of a code that counts from 1.
Json name_of_code(int64_t code, const std::array<std::string_view, 3>& names) {
  return code >= 1 && code <= std::ssize(names) ? Json(names.at(static_cast<size_t>(code - 1))) : Json();
}

Json plain_item(const LineFigures& line, const Json& members) {
  return Json::object({{"description", line.description},
                       {"quantity", line.quantity.value_or(Decimal()).text()},
                       {"unit_price", line.price.value_or(Decimal()).text()},
                       {"discount", line.discount.text()},
                       {"tax_status", kTaxStatusName(status_of(line))},
                       {"kind", name_of_code(line.kind, {"goods", "service", "both"})},
                       {"unit", members["uniMedida"]},
                       {"code", members["codigo"]}});
}

Json plain_payment(const Json& summary) {
  const Json::Array& payments = summary["pagos"].elements();
  const Json first = payments.empty() ? Json() : payments.front();
  Json payment =
      Json::object({{"condition", name_of_code(summary["condicionOperacion"].integer(), {"cash", "credit", "other"})}});
  if (!first["codigo"].is_null()) {
    payment.add("methods", Json::Array{Json::object({{"code", first["codigo"]}, {"reference", first["referencia"]}})});
  }
  if (Json term = as_term_member(first); !term.is_null()) payment.add("term", std::move(term));
  return payment;
}

}  // namespace

Json exact_sale_of(const Figures& figures) {
  Json sections = figures.members;
  sections.erase("identificacion");
  sections.erase("emisor");
  Json sale = Json::object({{"type", figures.type->code}});
  const Json& issuer = figures.members["emisor"];
  if (!issuer["recintoFiscal"].is_null() || !issuer["regimen"].is_null()) {
    sale.add("export", Json::object({{"customs_facility", issuer["recintoFiscal"]}, {"regime", issuer["regimen"]}}));
  }
  // A new sale is of the current version.
  sale.add("dte", in_own_names(std::move(sections), current(figures.type->code).reader.renames));
  return sale;
}

Json customer_fields_of(const Figures& figures) {
  constexpr auto kLabels = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"nombre", "Nombre o razón social"},
      {"nit", "NIT o DUI"},
      {"numDocumento", "Número de documento"},
      {"nrc", "NRC"},
      {"codActividad", "Código de actividad"},
      {"descActividad", "Actividad económica"},
      {"correo", "Correo electrónico"},
      {"telefono", "Teléfono"},
  });
  Json::Array fields;
  for (const auto& [member, label] : kLabels) {
    if (!figures.members["receptor"].find(member)) continue;
    const std::string pointer =
        pointer_in_own_names(concat("/receptor/", member), current(figures.type->code).reader.renames);
    fields.push_back(Json::object({{"pointer", "/dte" + pointer}, {"label", label}}));
  }
  return fields;
}

Json plain_sale_of(const Figures& figures) {
  if (figures.type->role.kind != BookRole::Kind::kSale || !is_domestic(figures.vat)) return {};
  Json items;
  for (size_t at = 0; at < figures.lines.size(); ++at) {
    items.push_back(plain_item(figures.lines[at], figures.members["cuerpoDocumento"].elements().at(at)));
  }
  return Json::object({{"type", figures.type->code},
                       {"customer", figures.customer ? as_customer_member(*figures.customer, false) : Json()},
                       {"items", std::move(items)},
                       {"discounts", Json::object({{"taxed", figures.discounts.taxed.text()}})},
                       {"vat_withholding", !figures.vat_withheld.is_zero()},
                       {"vat_perception", !figures.vat_perceived.is_zero()},
                       {"payment", plain_payment(figures.members["resumen"])},
                       {"notes", Json::or_null(figures.notes)}});
}

}  // namespace sudte::fiscal
