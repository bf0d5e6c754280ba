#include "fiscal/input/shipment.hpp"

#include <array>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

// Traders write "FOB", which MH's catalog names "FOB-Libre a bordo".
std::string read_incoterm(const Field& field, const Catalogs& catalogs) {
  const std::string letters = upper_case(field.token());
  for (const Json& row : catalogs.rows(Catalog::kIncoterms)) {
    if (letters.size() == 3 && row["name"].text().starts_with(letters)) return row["code"].text();
  }
  return read_code(field, catalogs, Catalog::kIncoterms);
}

// Customs forms, and MH before 2.0, put the regime's type before its code: "EX-1.1000.000".
const Json* read_regime(const Field& field, const Catalogs& catalogs) {
  const std::string text = upper_case(field.token());
  if (const size_t point = text.find('.'); point != std::string::npos) {
    const Json* row = catalogs.find(Catalog::kCustomsRegimes, text.substr(point + 1));
    if (row != nullptr && (*row)["regime_type"].text() == text.substr(0, point)) return row;
  }
  return read_row(field, catalogs, Catalog::kCustomsRegimes);
}

}  // namespace

Shipment read_shipment(SaleInput& input) {
  Shipment shipment;
  if (!input.layout()["emisor"].has("regimen")) return shipment;
  const Catalogs& catalogs = input.catalogs();
  Reader reader(input.sale.optional("export"));
  shipment.customs_facility = read_code(reader.optional("customs_facility"), catalogs, Catalog::kCustomsFacilities);
  if (const Json* regime = read_regime(reader.optional("regime"), catalogs)) {
    shipment.regime = (*regime)["code"].text();
    shipment.regime_type = (*regime)["regime_type"].text();
  }
  if (input.passes_through) {
    reader.refuse(std::to_array<std::string_view>({"freight", "insurance", "free_of_charge", "incoterm"}),
                  "Con dte, este dato va en dte.resumen.");
  } else {
    shipment.freight = read_money(reader.optional("freight"));
    shipment.insurance = read_money(reader.optional("insurance"));
    shipment.free_of_charge = read_money(reader.optional("free_of_charge"));
    shipment.incoterm = read_incoterm(reader.optional("incoterm"), catalogs);
  }
  reader.finish();
  return shipment;
}

}  // namespace sudte::fiscal
