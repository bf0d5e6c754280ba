#include "reports/samples.hpp"

#include <utility>

#include "fiscal/types.hpp"

namespace sudte::reports {
namespace {

Json merged(Json json, const Json& patch) {
  if (!patch.is_object()) return patch;
  for (const auto& [name, value] : patch.members()) json.set(name, merged(json[name], value));
  return json;
}

Json filled(Json value, const fiscal::Shape& shape) {
  using Kind = fiscal::Shape::Kind;
  if (value.is_null()) return shape.kind == Kind::kNumber ? Json(0) : Json();
  if (value.is_array()) {
    Json::Array elements;
    for (const Json& element : value.elements()) elements.push_back(filled(element, shape));
    return elements;
  }
  for (const fiscal::Shape& member : shape.members) value.set(member.name, filled(value[member.name], member));
  return value;
}

}  // namespace

Json completed(Json dte) {
  const fiscal::DocumentType* type = fiscal::find_current(dte["identificacion"]["tipoDte"].text());
  if (!type) return dte;
  dte = merged(std::move(dte), Json::object({{"identificacion", Json::object({{"version", type->version}})}}));
  return filled(std::move(dte), type->reader.layout);
}

Json patched(Json json, std::string_view patch) { return merged(std::move(json), Json::parse(patch).value()); }

Json with_customer_name(Json dte, std::string_view name) {
  return merged(std::move(dte), Json::object({{"receptor", Json::object({{"nombre", name}})}}));
}

Json tax_credit() {
  return completed(patched({}, R"({
    "identificacion": {
      "version": 4, "ambiente": "01", "tipoDte": "03", "numeroControl": "DTE-03-M001P001-000000000000042",
      "codigoGeneracion": "0F6B1C52-7A3E-4D19-9C84-2B5E8A7D3F10", "tipoModelo": 1, "tipoOperacion": 1,
      "fecEmi": "2031-03-10", "horEmi": "12:00:00", "tipoMoneda": "USD"},
    "documentoRelacionado": null,
    "emisor": {
      "nit": "06140101001010", "nrc": "1234567", "nombre": "Comercial de Ejemplo, S.A. de C.V.",
      "descActividad": "Venta de artículos de ferretería", "nombreComercial": "Ferretería de Ejemplo",
      "direccion": {"departamento": "01", "municipio": "14", "distrito": "02", "complemento": "Calle Principal 1"},
      "telefono": "22000000", "correo": "ventas@example.com"},
    "receptor": {
      "nit": "06140202002020", "nrc": "7654321", "nombre": "Ñandú, S.A.", "descActividad": "Construcción de edificios",
      "direccion": {"departamento": "01", "municipio": "13", "distrito": "03", "complemento": "Avenida Central 2"},
      "correo": "compras@example.com"},
    "otrosDocumentos": null,
    "ventaTercero": null,
    "cuerpoDocumento": [{
      "numItem": 1, "tipoItem": 1, "codigo": "CEM-42", "descripcion": "Cemento gris", "cantidad": 100, "uniMedida": 59,
      "precioUni": 10, "montoDescu": 0, "ventaNoSuj": 0, "ventaExenta": 0, "ventaGravada": 1000, "noGravado": 0}],
    "resumen": {
      "totalNoSuj": 0, "totalExenta": 0, "totalGravada": 1000, "subTotalVentas": 1000,
      "tributos": [{"codigo": "20", "descripcion": "Impuesto al Valor Agregado 13%", "valor": 130}],
      "subTotal": 1000, "montoTotalOperacion": 1130, "totalPagar": 1130,
      "totalLetras": "MIL CIENTO TREINTA 00/100 USD", "condicionOperacion": 1,
      "pagos": [{"codigo": "01", "montoPago": 1130}]}})"));
}

Json invalidation() {
  return patched({}, R"({
    "identificacion": {
      "version": 3, "ambiente": "01", "codigoGeneracion": "9D2E4F60-1B3C-4A57-8E69-7C0A1B2C3D4E",
      "fecEmi": "2031-03-11", "horEmi": "08:30:00"},
    "emisor": {
      "nit": "06140101001010", "nombre": "Comercial de Ejemplo, S.A. de C.V.", "codEstableMH": "M001",
      "codPuntoVentaMH": "P001", "telefono": "22000000", "correo": "ventas@example.com"},
    "documento": {
      "tipoDte": "03", "codigoGeneracion": "0F6B1C52-7A3E-4D19-9C84-2B5E8A7D3F10",
      "selloRecibido": "2031FFEEDDCCBBAA99887766554433221100ABCD", "numeroControl": "DTE-03-M001P001-000000000000042",
      "fecEmi": "2031-03-10", "codigoGeneracionR": null, "tipoDocumento": "36", "numDocumento": "06140202002020",
      "nombre": "Ñandú, S.A.", "correo": "compras@example.com"},
    "motivo": {
      "tipoAnulacion": 2, "motivoAnulacion": "El cliente desistió de la compra",
      "nombreResponsable": "Responsable de Ejemplo", "tipDocResponsable": "13", "numDocResponsable": "000000018",
      "nombreSolicita": "Solicitante de Ejemplo", "tipDocSolicita": "13", "numDocSolicita": "000000026"}})");
}

}  // namespace sudte::reports
