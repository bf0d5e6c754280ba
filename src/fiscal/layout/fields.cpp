#include "fiscal/layout/fields.hpp"

#include <map>
#include <utility>

#include "base/text.hpp"

namespace sudte::fiscal::layout {
namespace {

using Kind = Shape::Kind;

Shape numeric_code(Catalog catalog) { return {.kind = Kind::kNumericCode, .catalog = catalog}; }

std::map<std::string_view, Shape> make_dictionary() {
  using enum Catalog;
  const std::initializer_list<std::pair<std::string_view, Shape>> rules = {
      // Written by sudte alone, or given their rule by the section that holds them.
      {"codEstable codPuntoVenta codEstableMH codPuntoVentaMH tipoItemExpor recintoFiscal tipoRegimen regimen", {}},
      {"pagos medico", {}},

      // Parties.
      {"nit", {.kind = Kind::kNit}},
      {"nrc", {.kind = Kind::kNrc}},
      {"correo", {.kind = Kind::kEmail}},
      {"direccion", {.kind = Kind::kAddress}},
      {"numDocumento", {.kind = Kind::kIdentityNumber}},
      {"tipoDocumento", code(kIdentityDocuments)},
      {"nombre", text(1, 250)},
      {"nombreComercial", text(1, 150)},
      {"codActividad", code(kActivities)},
      {"descActividad", text(5, 150)},
      {"telefono", text(8, 30)},
      {"complemento", text(1, 200)},
      {"codPais", code(kCountries)},
      {"nombrePais", text(3, 50)},
      {"tipoPersona", numeric_code(kPersonTypes)},
      {"codDomiciliado", numeric_code(kTaxDomiciles)},
      {"tipoEstablecimiento", code(kEstablishmentTypes)},
      {"bienTitulo", code(kGoodsTitles)},
      {"nombEntrega", text(1, 100)},
      {"docuEntrega docIdentificacion", untyped_identity(25)},
      {"codEmpleado", text(1, 15)},

      // Other documents.
      {"tipoDte", code(kDocumentTypes)},
      {"tipoGeneracion", numeric_code(kGenerationTypes)},
      {"numeroDocumento", {.kind = Kind::kDocumentNumber}},
      {"codigoGeneracion codigoGeneracionRef", {.kind = Kind::kGenerationCode}},
      {"fechaEmision periodoLiquidacionFechaInicio periodoLiquidacionFechaFin", {.kind = Kind::kDate}},
      {"docDel docAl", text(1, 36)},
      {"codDocAsociado", numeric_code(kAssociatedDocuments)},
      {"descDocumento", text(3, 100)},
      {"detalleDocumento", text(3, 300)},
      {"tipoServicio", numeric_code(kMedicalServices)},
      {"modoTransp", numeric_code(kTransportModes)},
      {"placaTrans", text(5, 70)},
      {"numConductor", text(5, 100)},
      {"nombreConductor", text(5, 200)},

      // Lines.
      {"numItem", integer(1, 2000)},
      {"tipoItem", numeric_code(kItemKinds)},
      {"tipoDonacion", numeric_code(kDonationKinds)},
      {"uniMedida", numeric_code(kUnits)},
      {"codigo", text(1, 25)},
      {"descripcion", text(1, 1500)},
      {"codTributo", code(kTaxes)},
      {"tributos", {.kind = Kind::kTaxCodes}},
      {"codigoRetencionMH", code(kVatWithholdings)},
      {"cantidad", amount(Sign::kPositive)},
      {"noGravado", amount(Sign::kAny)},
      {"precioUni montoDescu ventaNoSuj ventaExenta ventaGravada compra exportaciones psv ivaItem", amount()},
      {"valorUni tipoDepreciacion valor", amount()},

      // Totals.
      {"totalNoSuj totalExenta totalGravada totalCompra totalCompraExcluidos exportacion subTotalVentas", money()},
      {"descuNoSuj descuExenta descuGravada descu totalDescu subTotal montoTotalOperacion", money()},
      {"ivaPerci ivaRete reteRenta totalIva seguro flete totalSeguro totalFlete totalNoOnerosas", money()},
      {"totalPagar total valorTotal montoPago montoSinPercepcion comision ivaComision", money()},
      {"montoSujetoGrav ivaRetenido totalSujetoRetencion totalIvaRetenido", money(Sign::kPositive)},
      {"valorOperaciones iva montoSujetoPercepcion ivaPercibido liquidoApagar", money(Sign::kPositive)},
      {"totalNoGravado", money(Sign::kAny)},
      {"saldoFavor", money(Sign::kNotPositive)},
      {"porcentajeDescuento porcentComision", {.kind = Kind::kNumber, .max = 100, .places = 2}},
      {"cantidadDoc periodo", integer(1, 999'999'999)},
      {"totalLetras", text(8, 200)},
      {"condicionOperacion", numeric_code(kPaymentConditions)},
      {"plazo", code(kTerms)},
      {"referencia", text(1, 50)},
      {"codLiquidacion", text(1, 30)},
      {"numPagoElectronico descripSinPercepcion", text(1, 100)},
      {"codIncoterms", code(kIncoterms)},
      {"descIncoterms", text(1, 150)},
      {"observaciones", text(1, 3000)},
      {"campo", text(1, 25)},
      {"etiqueta", text(1, 50)},
  };
  std::map<std::string_view, Shape> dictionary;
  for (const auto& [names, rule] : rules) {
    for (const std::string_view name : split(names, ' ')) dictionary.emplace(name, rule);
  }
  return dictionary;
}

std::string_view bare_name(std::string_view listed) { return listed.substr(0, listed.find('?')); }

Shape named(Shape shape, std::string_view listed) {
  shape.name = bare_name(listed);
  shape.nullable = listed.ends_with('?');
  return shape;
}

}  // namespace

Shape text(size_t min_length, size_t max_length) { return {.kind = Kind::kText, .min = min_length, .max = max_length}; }
Shape untyped_identity(size_t max_length) { return {.kind = Kind::kUntypedIdentity, .max = max_length}; }
Shape integer(size_t min, size_t max) { return {.kind = Kind::kInteger, .min = min, .max = max}; }
Shape amount(Sign sign) { return {.kind = Kind::kNumber, .sign = sign, .places = Decimal::kPlaces}; }
Shape money(Sign sign) { return {.kind = Kind::kNumber, .sign = sign, .places = 2}; }
Shape code(Catalog catalog) { return {.kind = Kind::kCode, .catalog = catalog}; }

Shape object(std::string_view name, std::string_view members) {
  static const auto dictionary = make_dictionary();
  Shape made{.kind = Kind::kObject};
  for (const std::string_view member : split(members, ' ')) {
    const auto rule = dictionary.find(bare_name(member));
    invariant(rule != dictionary.end(), "a layout names an unknown field");
    made.members.push_back(named(rule->second, member));
  }
  return named(std::move(made), name);
}

Shape list(std::string_view name, size_t max_size, std::string_view members) {
  Shape made = object(name, members);
  made.kind = Kind::kList;
  made.max = max_size;
  return made;
}

Shape changed(const Shape& layout, std::string_view section, std::string_view added, std::string_view removed) {
  Shape made = removed.empty() ? layout[section] : layout[section].without(removed);
  if (!added.empty()) {
    for (Shape& member : object(section, added).members) made = made.with(std::move(member));
  }
  return layout.with(std::move(made));
}

Shape document(std::vector<Shape> sections) { return {.kind = Kind::kObject, .members = std::move(sections)}; }

}  // namespace sudte::fiscal::layout
