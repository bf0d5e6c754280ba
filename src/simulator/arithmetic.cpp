#include "simulator/arithmetic.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "simulator/document_types.hpp"
#include "simulator/figures.hpp"

namespace sudte::simulator {
namespace {

constexpr Decimal kZero;
constexpr Decimal kWithVat = Decimal::scaled(113, 2);

Decimal percent(int64_t rate, Decimal base) { return base.times(Decimal::scaled(rate, 2)); }
// The same, of the net amount inside a price that holds the IVA.
Decimal percent_of_net(int64_t rate, Decimal gross) { return gross.times_ratio(Decimal::scaled(rate, 2), kWithVat); }
Decimal not_negative(Decimal amount) { return std::max(amount, kZero); }

struct Sheet {
  Decimal sum(std::string_view column) const { return column_sum(body, column); }

  std::string_view type;
  const Json& body;
  std::vector<Figures> lines;
  Figures summary;
};

// ---- Taxes

Decimal stated_tax(const Sheet& sheet, std::initializer_list<std::string_view> codes) {
  Decimal sum;
  for (const Json& tax : sheet.summary.json()["tributos"].elements()) {
    if (is_one_of(tax["codigo"].text(), codes)) sum += tax["valor"].decimal();
  }
  return sum;
}

// The other codes are informative, or are lines of their own.
Decimal added_taxes(const Sheet& sheet) { return stated_tax(sheet, {"20", "C3", "59", "71", "D1", "C8", "D4", "D5"}); }

void expect_tax(const Sheet& sheet, std::string_view code, std::initializer_list<Decimal> readings) {
  sheet.summary.compare(concat("tributos.", code), stated_tax(sheet, {code}), readings);
}

struct TaxedUnits {
  Decimal quantity;
  Decimal lines;
};

TaxedUnits units_under(const Sheet& sheet, std::string_view code) {
  TaxedUnits units;
  for (const Figures& line : sheet.lines) {
    const Json::Array& codes = line.json()["tributos"].elements();
    if (std::ranges::none_of(codes, [&](const Json& listed) { return listed.text() == code; })) continue;
    units.quantity += line["cantidad"];
    units.lines += Decimal(1);
  }
  return units;
}

// Tax 59 has no published base, and D4 and D5 no rate: their amounts are the issuer's.
void check_sale_taxes(const Sheet& sheet, Decimal taxed) {
  constexpr Decimal kAirExit(7);
  const bool carries_an_export = sheet.type == "04" && !units_under(sheet, "C3").lines.is_zero();
  expect_tax(sheet, "20",
             {is_one_of(sheet.type, {"01", "11", "14"}) || carries_an_export ? kZero : percent(13, taxed)});
  expect_tax(sheet, "C3", {kZero});
  expect_tax(sheet, "D1", {units_under(sheet, "D1").quantity.times(Decimal::scaled(20, 2))});
  expect_tax(sheet, "C8", {units_under(sheet, "C8").quantity.times(Decimal::scaled(10, 2))});
  const TaxedUnits exits = units_under(sheet, "71");
  expect_tax(sheet, "71", {exits.quantity.times(kAirExit), exits.lines.times(kAirExit)});
}

// ---- Steps that several types share

void check_line_amount(const Figures& line) {
  std::optional<std::string_view> used;
  for (const std::string_view column : {"ventaGravada", "ventaExenta", "ventaNoSuj", "compra"}) {
    if (line[column].is_zero()) continue;
    line.require(column, !used);
    used = column;
  }
  const std::string_view column = used.value_or(line.json().find("ventaGravada") ? "ventaGravada" : "compra");
  line.compare(column, line[column], {line["cantidad"].times(line["precioUni"]) - line["montoDescu"]});
}

// Gives the sum of the three stated totals.
Decimal check_sale_columns(const Sheet& sheet) {
  const Figures& summary = sheet.summary;
  summary.expect("totalNoSuj", sheet.sum("ventaNoSuj"));
  summary.expect("totalExenta", sheet.sum("ventaExenta"));
  summary.expect("totalGravada", sheet.sum("ventaGravada"));
  summary.expect("totalNoGravado", sheet.sum("noGravado"));
  return summary["totalNoSuj"] + summary["totalExenta"] + summary["totalGravada"];
}

// Gives the sum of the global discounts.
Decimal check_discounts(const Sheet& sheet) {
  static constexpr auto kDiscountedTotals = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"descuNoSuj", "totalNoSuj"},
      {"descuExenta", "totalExenta"},
      {"descuGravada", "totalGravada"},
      {"descu", "totalCompra"},
  });
  const Figures& summary = sheet.summary;
  Decimal global;
  for (const auto& [discount, total] : kDiscountedTotals) {
    summary.expect(discount, std::min(summary[discount], summary[total]));
    global += summary[discount];
  }
  summary.expect("totalDescu", sheet.sum("montoDescu") + global);
  return global;
}

// The figure as stated, where the type has it: the next step builds on that.
Decimal check_step(const Figures& summary, std::string_view name, Decimal computed) {
  summary.expect(name, computed);
  return summary.json().find(name) ? summary[name] : computed;
}

// ---- Sales: 01, 03, 04, 05, 06, 11 and 14

void check_invoice_vat(const Sheet& sheet, Decimal taxed) {
  for (const Figures& line : sheet.lines) line.expect("ivaItem", percent_of_net(13, line["ventaGravada"]));
  sheet.summary.expect("totalIva", sheet.sum("ivaItem") - percent_of_net(13, sheet.summary["descuGravada"]));
  sheet.summary.expect_any("ivaRete", {kZero, percent_of_net(1, taxed)});
}

void check_tax_credit_vat(const Sheet& sheet, Decimal taxed) {
  sheet.summary.expect_any("ivaRete", {kZero, percent(1, taxed)});
  sheet.summary.expect_any("ivaPerci", {kZero, percent(1, taxed), percent(1, sheet.summary["totalGravada"])});
}

void check_note_sums(const Sheet& sheet) {
  for (const std::string_view name : {"ivaPerci", "ivaRete", "totalIva"}) sheet.summary.expect(name, sheet.sum(name));
}

// A note on a tax credit carries its IVA in tax 20 alone.
void check_note_vat(const Sheet& sheet) {
  for (const Figures& line : sheet.lines) {
    line.expect_any("ivaPerci", {kZero, percent(1, line["ventaGravada"])});
    line.expect_any("ivaRete", {kZero, percent(1, line["ventaGravada"])});
    line.expect("totalIva", kZero);
  }
  check_note_sums(sheet);
}

void check_payment(const Figures& summary, Decimal operation) {
  constexpr int64_t kOnCredit = 2;
  const Decimal due =
      operation + summary["ivaPerci"] - summary["ivaRete"] - summary["reteRenta"] + summary["totalNoGravado"];
  summary.expect("totalPagar", not_negative(due));
  const Json* payments = summary.json().find("pagos");
  if (payments && summary.json()["condicionOperacion"].integer() != kOnCredit) {
    summary.compare("pagos.montoPago", column_sum(*payments, "montoPago"), {summary["totalPagar"]});
  }
}

void check_sale(const Sheet& sheet) {
  const Figures& summary = sheet.summary;
  for (const Figures& line : sheet.lines) check_line_amount(line);
  const Decimal sales = check_step(summary, "subTotalVentas", check_sale_columns(sheet));
  summary.expect("totalCompra", sheet.sum("compra"));
  const Decimal net = check_step(summary, "subTotal", sales + summary["totalCompra"] - check_discounts(sheet));

  const Decimal taxed = summary["totalGravada"] - summary["descuGravada"];
  check_sale_taxes(sheet, taxed);
  if (sheet.type == "01") check_invoice_vat(sheet, taxed);
  if (sheet.type == "03") check_tax_credit_vat(sheet, taxed);
  if (is_one_of(sheet.type, {"05", "06"})) check_note_vat(sheet);

  const Decimal operation = net + added_taxes(sheet) + summary["seguro"] + summary["flete"];
  check_payment(summary, check_step(summary, "montoTotalOperacion", operation));
}

// The operation is the IVA retained, but MH's texts disagree on the column that carries it.
void check_note_on_withholding(const Sheet& sheet) {
  const Figures& summary = sheet.summary;
  summary.expect("subTotalVentas", check_sale_columns(sheet));
  check_note_sums(sheet);
  summary.expect_any("montoTotalOperacion", {summary["subTotalVentas"], summary["ivaRete"], summary["totalIva"]});
}

// ---- The other types

void check_withholding(const Sheet& sheet) {
  Decimal fully_withheld;
  for (const Figures& line : sheet.lines) {
    const std::string& code = line.json()["codigoRetencionMH"].text();
    if (code == "22") line.expect("ivaRetenido", percent(1, line["montoSujetoGrav"]).rounded(2));
    if (code != "C4") continue;
    line.expect("ivaRetenido", percent(13, line["montoSujetoGrav"]).rounded(2));
    fully_withheld += line["montoSujetoGrav"];
  }
  const Figures& summary = sheet.summary;
  summary.expect("totalSujetoRetencion", sheet.sum("montoSujetoGrav"));
  summary.expect("totalIvaRetenido", sheet.sum("ivaRetenido"));
  summary.expect_any("totalIva", {percent(13, fully_withheld), percent(13, summary["totalSujetoRetencion"])});
}

// Credit notes and invalidations are negative lines. A negative result becomes zero: MH does not say at which step.
void check_settlement(const Sheet& sheet) {
  const Figures& summary = sheet.summary;
  const auto expect_or_zero = [&](std::string_view name, Decimal computed) {
    summary.expect_any(name, {computed, not_negative(computed)});
    return summary[name];
  };
  for (const Figures& line : sheet.lines) line.expect("ivaItem", percent(13, line["ventaGravada"]));
  Decimal sales = expect_or_zero("totalNoSuj", sheet.sum("ventaNoSuj"));
  sales += expect_or_zero("totalExenta", sheet.sum("ventaExenta"));
  sales += expect_or_zero("totalGravada", sheet.sum("ventaGravada"));
  sales += expect_or_zero("exportacion", sheet.sum("exportaciones"));
  sales = expect_or_zero("subTotalVentas", sales);
  const Decimal vat = percent(13, summary["totalGravada"]);
  expect_tax(sheet, "20", {vat, not_negative(vat), sheet.sum("ivaItem")});
  const Decimal operation = expect_or_zero("montoTotalOperacion", sales + added_taxes(sheet));
  summary.expect("total", not_negative(operation + summary["ivaPerci"]));
}

void check_settlement_account(const Figures& body) {
  body.expect("subTotal", body["valorOperaciones"] - body["montoSinPercepcion"]);
  body.expect("montoSujetoPercepcion", body["subTotal"].divided_by(kWithVat));
  const Decimal base = body["montoSujetoPercepcion"];
  body.expect_any("iva", {body["subTotal"] - base, percent(13, base)});
  body.expect("ivaPercibido", percent(2, base));
  body.expect("ivaComision", percent(13, body["comision"]));
  body.expect("liquidoApagar",
              body["valorOperaciones"] - body["comision"] - body["ivaComision"] - body["ivaPercibido"]);
}

void check_donation(const Sheet& sheet) {
  for (const Figures& line : sheet.lines) {
    line.expect("valor", line["cantidad"].times(line["valorUni"]) - line["tipoDepreciacion"]);
  }
  sheet.summary.expect("valorTotal", sheet.sum("valor"));
}

// MH gives no formulas for events 17 and 18, so only their sums are checked.
void check_special_operations(const Sheet& sheet) {
  const Decimal sales = check_step(sheet.summary, "subTotal", check_sale_columns(sheet));
  sheet.summary.expect_any("total", {sales, sales + added_taxes(sheet)});
}

void check_return(const Sheet& sheet) {
  const Figures& summary = sheet.summary;
  for (const Figures& line : sheet.lines) check_line_amount(line);
  const Decimal sales = check_sale_columns(sheet);
  summary.expect("totalCompraExcluidos", sheet.sum("compra"));
  summary.expect_any("subTotalVentas", {sales, sales + summary["totalCompraExcluidos"]});
  summary.expect("totalSeguro", sheet.sum("seguro"));
  summary.expect("totalFlete", sheet.sum("flete"));
  summary.expect("totalIva", sheet.sum("ivaItem"));
  summary.expect("ivaRete", sheet.sum("ivaRete"));
  summary.expect("reteRenta", sheet.sum("reteRenta"));
}

void check_sheet(const Sheet& sheet) {
  if (sheet.type == "07") {
    check_withholding(sheet);
  } else if (sheet.type == "08") {
    check_settlement(sheet);
  } else if (sheet.type == "09") {
    check_settlement_account(sheet.summary);
  } else if (sheet.type == "15") {
    check_donation(sheet);
  } else if (sheet.type == "17") {
    check_special_operations(sheet);
  } else if (sheet.type == "18") {
    check_return(sheet);
  } else if (sheet.summary.json()["codigoRetencionMH"].is_string()) {
    check_note_on_withholding(sheet);
  } else {
    check_sale(sheet);
  }
}

}  // namespace

std::optional<std::string> arithmetic_fault(const Json& dte) {
  const std::string& type = type_code(dte);
  if (!find_type(type)) return "identificacion.tipoDte";

  std::optional<std::string> fault;
  const Figures summary(summary_of(dte), type == "09" ? "cuerpoDocumento" : "resumen", 2, fault);
  Sheet sheet{.type = type, .body = dte["cuerpoDocumento"], .summary = summary};
  sheet.lines.reserve(sheet.body.elements().size());
  for (const Json& line : sheet.body.elements()) {
    sheet.lines.emplace_back(line, "cuerpoDocumento." + std::to_string(sheet.lines.size() + 1), Decimal::kPlaces,
                             fault);
  }
  check_sheet(sheet);
  return fault;
}

}  // namespace sudte::simulator
