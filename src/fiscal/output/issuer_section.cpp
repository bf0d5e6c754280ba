#include "fiscal/output/issuer_section.hpp"

#include "fiscal/figures/basket.hpp"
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
void set_customs(const Filing& filing, const Json& lines, Json& section) {
  const bool returns = filing.form.relating.adjusts;
  if (returns && filing.related_type() != "11") return;
  const Original* original = returns ? filing.related.front().original : nullptr;
  const auto set = [&](std::string_view name, const std::string& given) {
    section.set(name, given.empty() && original ? original->dte["emisor"][name] : Json::or_null(given));
  };
  section.set("tipoItemExpor", exported_kind(lines));
  set("recintoFiscal", filing.shipment.customs_facility);
  set("tipoRegimen", filing.shipment.regime_type);
  set("regimen", filing.shipment.regime);
}

}  // namespace

Json issuer_section(const Filing& filing, const Draft& draft, const Json& lines) {
  const Issuer& issuer = filing.context.issuer;
  const Shape& shape = filing.layout()["emisor"];
  const Establishment* establishment = issuer.find_establishment(draft.establishment);
  Json section =
      pick(shape, {{"nit", issuer.nit},
                   {"nrc", issuer.nrc},
                   {"nombre", issuer.name},
                   {"codActividad", issuer.activity_code},
                   {"descActividad", issuer.activity},
                   {"nombreComercial", Json::or_null(issuer.trade_name)},
                   {"direccion", establishment ? address_json(establishment->address, kMhAddressMembers) : Json()},
                   {"telefono", issuer.phone},
                   {"correo", issuer.email},
                   {"codEstable", draft.establishment},
                   {"codPuntoVenta", draft.point_of_sale},
                   {"codEstableMH", draft.establishment},
                   {"codPuntoVentaMH", draft.point_of_sale},
                   {"tipoDocumento", kNit},
                   {"numDocumento", issuer.nit}});
  if (shape.has("regimen")) set_customs(filing, lines, section);
  return section;
}

}  // namespace sudte::fiscal
