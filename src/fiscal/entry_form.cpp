#include "fiscal/entry_form.hpp"

#include <array>
#include <string_view>

#include "fiscal/layout/sections.hpp"

namespace sudte::fiscal {
namespace {

// A member of a sale, and the member of MH's that it fills.
struct FormMember {
  std::string_view pointer;
  std::string_view mh_name;
  bool has_default = false;
};

constexpr auto kFormCustomer = std::to_array<FormMember>({
    {"/customer/name", "nombre"},
    {"/customer/trade_name", "nombreComercial"},
    {"/customer/document_type", "tipoDocumento", true},
    {"/customer/document_number", "numDocumento"},
    {"/customer/document_number", "nit"},
    {"/customer/nrc", "nrc"},
    {"/customer/activity_code", "codActividad"},
    {"/customer/address", "direccion"},
    {"/customer/address/street", "complemento"},
    {"/customer/phone", "telefono"},
    {"/customer/email", "correo"},
    {"/customer/country", "codPais", true},
    {"/customer/person_type", "tipoPersona"},
    {"/goods_title", "bienTitulo"},
});

constexpr auto kFormSections = std::to_array<FormMember>({
    {"/related", "documentoRelacionado"},
    {"/associated_documents", "otrosDocumentos"},
});

constexpr auto kFormSummary = std::to_array<FormMember>({
    {"/vat_withholding", "ivaRete", true},
    {"/vat_perception", "ivaPerci", true},
    {"/income_withholding", "reteRenta", true},
    {"/payment/condition", "condicionOperacion", true},
    {"/payment/methods", "pagos", true},
});

std::string_view kind_of_lines(const Shape* lines) {
  if (!lines) return {};
  if (lines->has("tipoItem")) return "priced";
  if (lines->has("tipoDonacion")) return "donated";
  return lines->has("codigoRetencionMH") ? "withheld" : "";
}

}  // namespace

Json entry_form(const DocumentType& type) {
  const Shape& shape = type.reader.layout;
  const Shape* lines = shape.find("cuerpoDocumento");
  const std::string_view kind = kind_of_lines(lines);
  if (kind.empty()) return {};

  Json::Array required;
  Json::Array optional;
  const auto add = [&](const Shape& section, const FormMember& member) {
    if (const Shape* place = section.find(member.mh_name)) {
      (place->nullable || member.has_default ? optional : required).emplace_back(member.pointer);
    }
  };
  const Shape& customer = shape[layout::customer_section(shape)];
  for (const FormMember& member : kFormCustomer) add(customer, member);
  if (!customer.has("codActividad")) add(customer, {"/customer/activity", "descActividad"});
  for (const FormMember& member : kFormSections) add(shape, member);
  for (const FormMember& member : kFormSummary) add(shape["resumen"], member);
  add(shape["emisor"], {"/export", "regimen", true});
  add(*lines, {"/items/tax_status", "ventaExenta", true});
  return Json::object({{"lines", kind}, {"required", std::move(required)}, {"optional", std::move(optional)}});
}

}  // namespace sudte::fiscal
