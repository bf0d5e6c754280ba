#include "fiscal/dte.hpp"

#include "base/text.hpp"

namespace sudte::fiscal {
namespace {

const Json& first_member_of(const Json& object, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (const Json* member = object.find(name)) return *member;
  }
  return object[*names.begin()];
}

}  // namespace

const std::string& type_of(const Json& dte) {
  return first_member_of(dte["identificacion"], {"tipoDte", "tipoEvento"}).text();
}

const std::string& generation_code_of(const Json& dte) { return dte["identificacion"]["codigoGeneracion"].text(); }

int version_of(const Json& dte) { return static_cast<int>(dte["identificacion"]["version"].integer()); }

const std::string& date_of(const Json& dte) { return dte["identificacion"]["fecEmi"].text(); }

const Json& summary_of(const Json& dte) { return first_member_of(dte, {"resumen", "cuerpoDocumento"}); }

Decimal total_of(const Json& dte) {
  return first_member_of(summary_of(dte), {"totalPagar", "total", "montoTotalOperacion", "totalIvaRetenido",
                                           "liquidoApagar", "valorTotal"})
      .decimal();
}

const Json& customer_of(const Json& dte) { return first_member_of(dte, {"receptor", "documento"}); }
const std::string& customer_name_of(const Json& dte) { return customer_of(dte)["nombre"].text(); }
const std::string& customer_email_of(const Json& dte) { return customer_of(dte)["correo"].text(); }

const std::string& customer_number_of(const Json& dte) {
  return first_member_of(customer_of(dte), {"numDocumento", "nit"}).text();
}

std::string customer_document_type_of(const Json& dte) {
  const Json& customer = customer_of(dte);
  return customer.find("nit") ? "36" : customer["tipoDocumento"].text();
}

std::string verification_url(std::string_view environment, std::string_view generation_code, std::string_view date) {
  return concat("https://admin.factura.gob.sv/consultaPublica?ambiente=", environment, "&codGen=", generation_code,
                "&fechaEmi=", date);
}

}  // namespace sudte::fiscal
