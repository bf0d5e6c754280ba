#include "fiscal/output/issuer_section.hpp"

#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

// CAT-011, of the lines that sell something.
int exported_kind(const Json& lines) {
  int64_t kind = 0;
  for (const Json& line : lines.elements()) {
    const int64_t own = line["tipoItem"].integer();
    if (own == kTaxLine || !line["noGravado"].decimal().is_zero()) continue;
    kind = kind == 0 || kind == own ? own : int64_t{kGoodsAndService};
  }
  return kind == 0 ? kGoods : static_cast<int>(kind);
}

// A return repeats its export's customs data, unless it gives its own.
void set_customs(const SaleInput& input, const Json& lines, Json& section) {
  if (input.vat() != Vat::kExport) return;
  const Original* original = input.relating().adjusts ? input.related.front().original : nullptr;
  const auto set = [&](std::string_view name, const std::string& given) {
    section.set(name, given.empty() && original ? original->figures.members["emisor"][name] : Json::or_null(given));
  };
  section.set("tipoItemExpor", exported_kind(lines));
  set("recintoFiscal", input.shipment.customs_facility);
  set("tipoRegimen", input.shipment.regime_type);
  set("regimen", input.shipment.regime);
}

}  // namespace

Json issuer_section(const SaleInput& input, const Draft& draft, const Json& lines) {
  const Issuer& issuer = input.context.issuer;
  const Shape& shape = input.layout()["emisor"];
  const Establishment* establishment = issuer.find_establishment(draft.establishment);
  const TradeDetails details = issuer.details_at(draft.establishment);
  Json section =
      pick(shape, {{"nit", issuer.nit},
                   {"nrc", Json::or_null(issuer.nrc)},
                   {"nombre", issuer.name},
                   {"codActividad", details.activity_code},
                   {"descActividad", details.activity},
                   {"nombreComercial", Json::or_null(details.trade_name)},
                   {"direccion", establishment ? address_json(establishment->address, kMhAddressMembers) : Json()},
                   {"telefono", details.phone},
                   {"correo", issuer.email},
                   {"codEstable", draft.establishment},
                   {"codPuntoVenta", draft.point_of_sale},
                   {"codEstableMH", draft.establishment},
                   {"codPuntoVentaMH", draft.point_of_sale},
                   {"tipoDocumento", kNit},
                   {"numDocumento", issuer.nit}});
  if (shape.has("regimen")) set_customs(input, lines, section);
  return section;
}

}  // namespace sudte::fiscal
