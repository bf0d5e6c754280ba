#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "base/json.hpp"
#include "base/text.hpp"

// Documents and events with just the members that the simulator reads, dated 2026-12-25.
namespace sudte::simulator {

inline Json json_of(std::string_view text) { return Json::parse(text).value(); }

// With `value` at a path such as "resumen.totalIva" or "cuerpoDocumento.1.cantidad". Lines count from 1.
inline Json with(Json json, std::string_view path, const Json& value) {
  if (path.empty()) return value;
  const std::string_view step = path.substr(0, path.find('.'));
  const std::string_view rest = path.substr(std::min(step.size() + 1, path.size()));
  if (json.is_array()) {
    Json::Array rows = json.elements();
    Json& row = rows.at(static_cast<size_t>(parse_integer(step).value() - 1));
    row = with(row, rest, value);
    return rows;
  }
  json.set(step, with(json[step], rest, value));
  return json;
}

inline Json with(Json json, Json::Entries changes) {
  for (const auto& [path, value] : changes) json = with(std::move(json), path, value);
  return json;
}

inline std::string code_number(uint64_t serial) { return "11111111-2222-4333-8444-" + zero_padded(serial, 12); }

inline std::string control_number(std::string_view type, uint64_t serial) {
  return concat("DTE-", type, "-M001P001-", zero_padded(serial, 15));
}

inline Json signed_by_the_issuer(std::string_view sections, int version, uint64_t serial) {
  return with(json_of(sections), {{"identificacion.version", version},
                                  {"identificacion.ambiente", "00"},
                                  {"identificacion.codigoGeneracion", code_number(serial)},
                                  {"identificacion.fecEmi", "2026-12-25"},
                                  {"identificacion.horEmi", "10:00:00"},
                                  {"emisor.nit", "06140101901015"},
                                  {"emisor.nombre", "La Ceiba"}});
}

inline Json sample_document(std::string_view type, int version, uint64_t serial, std::string_view sections) {
  return with(signed_by_the_issuer(sections, version, serial),
              {{"identificacion.tipoDte", type},
               {"identificacion.numeroControl", control_number(type, serial)},
               {"identificacion.tipoModelo", 1},
               {"identificacion.tipoOperacion", 1}});
}

inline Json invoice(uint64_t serial = 1) {
  return sample_document("01", 2, serial, R"({
    "cuerpoDocumento": [{"numItem": 1, "descripcion": "Café", "cantidad": 2, "precioUni": 5.65, "ventaGravada": 11.3,
                         "ivaItem": 1.3}],
    "resumen": {"totalGravada": 11.3, "subTotalVentas": 11.3, "subTotal": 11.3, "totalIva": 1.3, "ivaRete": 0,
                "montoTotalOperacion": 11.3, "totalPagar": 11.3, "pagos": [{"montoPago": 11.3}]}})");
}

inline Json tax_credit(uint64_t serial, std::string_view type = "03") {
  return sample_document(type, 4, serial, R"({
    "receptor": {"nit": "06140202901023", "nombre": "El Faro"},
    "cuerpoDocumento": [{"numItem": 1, "cantidad": 1, "precioUni": 100, "ventaGravada": 100, "tributos": ["20"]}],
    "resumen": {"totalGravada": 100, "subTotalVentas": 100, "tributos": [{"codigo": "20", "valor": 13}],
                "montoTotalOperacion": 113, "totalPagar": 113}})");
}

// For the whole of tax_credit(original).
inline Json credit_note(uint64_t serial, uint64_t original) {
  const Json related = Json::object(
      {{"tipoDocumento", "03"}, {"numeroDocumento", code_number(original)}, {"fechaEmision", "2026-12-25"}});
  return with(tax_credit(serial, "05"), {{"documentoRelacionado", Json::Array{related}},
                                         {"cuerpoDocumento.1.numeroDocumento", code_number(original)}});
}

inline Json deferred_invoice(uint64_t serial) {
  return with(
      invoice(serial),
      {{"identificacion.tipoModelo", 2}, {"identificacion.tipoOperacion", 2}, {"identificacion.tipoContingencia", 1}});
}

// From 09:00 to 10:10.
inline Json contingency_event(uint64_t serial, uint64_t listed) {
  const Json event = signed_by_the_issuer(R"({
    "identificacion": {"fTransmision": "2026-12-25", "hTransmision": "10:15:00"},
    "emisor": {"nombreResponsable": "Responsable", "tipoDocResponsable": "13", "numeroDocResponsable": "000000018"},
    "detalleDTE": [{"noItem": 1, "tipoDoc": "01"}],
    "motivo": {"fInicio": "2026-12-25", "hInicio": "09:00:00", "fFin": "2026-12-25", "hFin": "10:10:00",
               "tipoContingencia": 1}})",
                                          4, serial);
  return with(event, "detalleDTE.1.codigoGeneracion", code_number(listed));
}

inline Json rescission(uint64_t serial, const Json& document, std::string_view seal) {
  const Json event = signed_by_the_issuer(R"({
    "motivo": {"tipoAnulacion": 2, "nombreResponsable": "Responsable", "tipDocResponsable": "13",
               "numDocResponsable": "000000018", "nombreSolicita": "Cliente", "tipDocSolicita": "13",
               "numDocSolicita": "000000026"}})",
                                          3, serial);
  return with(event, {{"documento", document["identificacion"]},
                      {"documento.selloRecibido", seal},
                      {"documento.numDocumento", document["receptor"]["nit"]}});
}

}  // namespace sudte::simulator
