#include "fiscal/rules/audit.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/input/payment.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

void audit_tax_value(const StatedAmounts& entry, const Tax& tax, const StatedRows& lines, Decimal net_taxed) {
  // Only a liquidación can be negative, and then its IVA may stand or be zero.
  const bool is_floored = net_taxed.is_negative() && entry["valor"].is_zero();
  if (tax.code() == kVatCode && !is_floored) entry.expect_cents("valor", net_taxed.times(kVatRate));
  if (tax.code() == kExportVatCode) entry.expect("valor", Decimal());
  if (!tax.is_fuel_levy() || !lines.front().has("cantidad")) return;
  Decimal gallons;
  for (const StatedAmounts& line : lines) {
    if (line.lists_tax(tax.code())) gallons += line["cantidad"];
  }
  entry.expect_cents("valor", gallons.times(tax.per_unit()));
}

std::set<std::string> listed_taxes(const StatedRows& lines, const Catalogs& catalogs) {
  std::set<std::string> codes;
  for (const StatedAmounts& line : lines) {
    for (const Json& code : line.field().json()["tributos"].elements()) {
      if (Tax(*catalogs.find(Catalog::kTaxes, code.text())).is_a_line()) {
        line.field()["tributos"].fault(concat("El tributo ", code.text(), " va en su propia línea, con tipoItem 4."));
      } else {
        codes.insert(code.text());
      }
    }
  }
  return codes;
}

}  // namespace

void StatedAmounts::expect(std::string_view name, Decimal computed) const {
  if (!has(name) || ((*this)[name] - computed).abs() <= kCent) return;
  object_[name].fault(concat("Cálculo incorrecto: dice ", (*this)[name].text(), " y debe ser ", computed.text(), "."));
}

void StatedAmounts::expect_at_most(std::string_view name, Decimal limit) const {
  if (has(name) && (*this)[name] > limit) object_[name].fault(concat("No puede ser mayor que ", limit.text(), "."));
}

bool StatedAmounts::lists_tax(std::string_view code) const {
  return std::ranges::count(object_.json()["tributos"].elements(), code, &Json::text) > 0;
}

StatedRows rows_of(const Field& list) {
  StatedRows rows;
  for (Field& element : list.elements(SIZE_MAX)) rows.emplace_back(std::move(element));
  return rows;
}

Decimal column_sum(const StatedRows& rows, std::string_view name) {
  Decimal sum;
  for (const StatedAmounts& row : rows) sum += row[name];
  return sum;
}

void audit_line_amount(const StatedAmounts& line) {
  std::string_view used;
  for (const std::string_view column : {"ventaGravada", "ventaExenta", "ventaNoSuj", "compra"}) {
    if (line[column].is_zero()) continue;
    if (!used.empty()) {
      line.field()[column].fault(concat("El importe de una línea va en una sola columna, y esta ya tiene ", used, "."));
      return;
    }
    used = column;
  }
  const Decimal gross = line["cantidad"].times(line["precioUni"]);
  line.expect_at_most("montoDescu", std::max(gross, gross.rounded(2)));
  if (used.empty()) used = line.has("ventaGravada") ? "ventaGravada" : "compra";
  line.expect(used, std::max(gross - line["montoDescu"], Decimal()));
}

void audit_line_vat(const StatedAmounts& line, std::string_view code) {
  const bool is_exported_tax = code == kExportVatCode && line.has("codTributo");
  if (!code.empty() && !is_exported_tax && !line["ventaGravada"].is_zero() && !line.lists_tax(code)) {
    line.field()["tributos"].fault(concat("Una línea gravada debe llevar el tributo ", code, "."));
  }
  for (const std::string_view other : {kVatCode, kExportVatCode}) {
    if (other != code && line.lists_tax(other)) {
      line.field()["tributos"].fault(concat("Este documento no admite el tributo ", other, "."));
    }
  }
}

Decimal audit_taxes(const StatedRows& lines, const StatedAmounts& summary, Decimal net_taxed,
                    const Catalogs& catalogs) {
  const Field list = summary.field()["tributos"];
  std::set<std::string> awaited = listed_taxes(lines, catalogs);
  Decimal added;
  for (const StatedAmounts& entry : rows_of(list)) {
    const Field code = entry.field()["codigo"];
    const Tax tax(*catalogs.find(Catalog::kTaxes, code.json().text()));
    if (awaited.erase(tax.code()) == 0) code.fault("Está repetido, o ninguna línea lleva este tributo.");
    audit_tax_value(entry, tax, lines, net_taxed);
    if (tax.is_added()) added += entry["valor"];
  }
  // The IVA of an export is zero, so nothing is lost when it is left out.
  awaited.erase(std::string(kExportVatCode));
  if (!awaited.empty()) list.fault(concat("Falta el total del tributo ", *awaited.begin(), ", que llevan las líneas."));
  return added;
}

void audit_payments(const StatedAmounts& summary, Decimal payable) {
  if (!summary.field().json().find("pagos")) return;
  const Field list = summary.field()["pagos"];
  const StatedRows payments = rows_of(list);
  if (summary["condicionOperacion"] == Decimal(kCredit)) {
    const auto has_term = [](const StatedAmounts& payment) { return payment.has("plazo") && payment.has("periodo"); };
    if (std::ranges::none_of(payments, has_term))
      list.fault("Una operación a crédito exige un pago con plazo y periodo.");
    return;
  }
  const Decimal paid = column_sum(payments, "montoPago");
  if ((paid - payable).abs() > kCent) {
    list.fault(concat("Los pagos suman ", dollars(paid), " y el total a pagar es ", dollars(payable), "."));
  }
}

}  // namespace sudte::fiscal
