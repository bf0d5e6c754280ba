#include "fiscal/rules/priced_audit.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "fiscal/rules/audit.hpp"

namespace sudte::fiscal {
namespace {

// Each total of a summary, with the column of the lines that it adds up.
constexpr auto kColumnTotals = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"totalNoSuj", "ventaNoSuj"},
    {"totalExenta", "ventaExenta"},
    {"totalGravada", "ventaGravada"},
    {"totalCompra", "compra"},
    {"totalCompraExcluidos", "compra"},
    {"totalNoGravado", "noGravado"},
    {"totalSeguro", "seguro"},
    {"totalFlete", "flete"},
    {"ivaPerci", "ivaPerci"},
    {"ivaRete", "ivaRete"},
    {"reteRenta", "reteRenta"},
});

// Each global discount, with the total that it comes off.
constexpr auto kGlobalDiscounts = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"descuNoSuj", "totalNoSuj"},
    {"descuExenta", "totalExenta"},
    {"descuGravada", "totalGravada"},
    {"descu", "totalCompra"},
});

// The issuer decides whether they apply, so zero is always right.
void audit_one_percent(const StatedAmounts& figures, Decimal taxed, Vat vat, int places) {
  for (const std::string_view name : {"ivaRete", "ivaPerci"}) {
    if (!figures[name].is_zero()) figures.expect(name, one_percent_of(taxed, vat, places));
  }
}

void audit_priced_line(const SaleInput& input, const StatedAmounts& line, Vat vat) {
  const Json& json = line.field().json();
  audit_line_amount(line);
  audit_line_vat(line, vat_code(vat));
  line.expect("ivaItem", vat == Vat::kIncluded ? vat_within(line["ventaGravada"]) : Decimal());
  line.expect("totalIva", Decimal());
  const Shape* withheld = input.layout()["cuerpoDocumento"].find("ivaRete");
  if (withheld) audit_one_percent(line, line["ventaGravada"], vat, withheld->places);
  if (json.find("codTributo") && (json["tipoItem"].integer() == kTaxLine) != line.has("codTributo")) {
    line.field()["codTributo"].fault("Lo llevan las líneas con tipoItem 4, y solo ellas.");
  }
  const Field reference = line.field()[json.find("numeroDocumento") ? "numeroDocumento" : "codigoGeneracion"];
  if (reference.present() && std::ranges::count(input.related, reference.json().text(), &Relation::number) == 0) {
    reference.fault("No es ninguno de los documentos de documentoRelacionado.");
  }
}

// Returns the subtotal.
Decimal audit_sales(const StatedRows& lines, const StatedAmounts& summary) {
  for (const auto& [total, column] : kColumnTotals) {
    if (lines.front().has(column)) summary.expect_cents(total, column_sum(lines, column));
  }
  Decimal discounts;
  for (const auto& [discount, total] : kGlobalDiscounts) {
    summary.expect_at_most(discount, summary[total]);
    discounts += summary[discount];
  }
  summary.expect_cents("totalDescu", column_sum(lines, "montoDescu") + discounts);

  const Decimal sales = summary["totalNoSuj"] + summary["totalExenta"] + summary["totalGravada"] +
                        summary["totalCompra"] + summary["totalCompraExcluidos"];
  summary.expect("subTotalVentas", sales);
  const Decimal subtotal = (summary.has("subTotalVentas") ? summary["subTotalVentas"] : sales) - discounts;
  summary.expect("subTotal", subtotal);
  return summary.has("subTotal") ? summary["subTotal"] : subtotal;
}

}  // namespace

void audit_priced(const SaleInput& input, const Field& dte) {
  const Vat vat = input.vat();
  const StatedRows lines = rows_of(dte["cuerpoDocumento"]);
  const StatedAmounts summary(dte["resumen"]);
  for (const StatedAmounts& line : lines) audit_priced_line(input, line, vat);

  const Decimal subtotal = audit_sales(lines, summary);
  const Decimal net_taxed = summary["totalGravada"] - summary["descuGravada"];
  const Decimal within = column_sum(lines, "ivaItem") - vat_within(summary["descuGravada"]);
  summary.expect_cents("totalIva", vat == Vat::kIncluded ? std::max(within, Decimal()) : Decimal());
  audit_one_percent(summary, net_taxed, vat, 2);
  summary.expect_at_most("reteRenta", subtotal);

  Decimal operation = subtotal + audit_taxes(lines, summary, net_taxed, input.catalogs()) + summary["seguro"] +
                      summary["flete"] + summary["totalSeguro"] + summary["totalFlete"];
  summary.expect("montoTotalOperacion", operation);
  if (summary.has("montoTotalOperacion")) operation = summary["montoTotalOperacion"];
  const Decimal balance =
      operation + summary["ivaPerci"] - summary["ivaRete"] - summary["reteRenta"] + summary["totalNoGravado"];
  summary.expect("totalPagar", std::max(balance, Decimal()));
  summary.expect("saldoFavor", std::min(balance, Decimal()));
  audit_payments(summary, summary["totalPagar"]);
}

}  // namespace sudte::fiscal
