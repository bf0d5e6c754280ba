// The rules of an 08.

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/types/settlement.hpp"
#include "fiscal/types/type_rules.hpp"

namespace sudte::fiscal {
namespace {

// A line whose document this account holds.
struct HeldLine {
  const Part& line;
  const Original& original;
};

std::vector<HeldLine> held_lines(const Inspection& document) {
  std::vector<HeldLine> held;
  for (const Part& line : document.lines) {
    if (const Original* original = find_original(document.input, line.text("numeroDocumento")))
      held.push_back({line, *original});
  }
  return held;
}

bool is_negative(const Part& line) {
  return (line.amount("ventaGravada") + line.amount("ventaExenta") + line.amount("ventaNoSuj") +
          line.amount("exportaciones"))
      .is_negative();
}

bool settles_an_invalidation(const Part& line) { return is_negative(line) != takes_away(line.text("tipoDte")); }

void check_signs(Inspection& document) {
  for (const auto& [line, original] : held_lines(document)) {
    const bool has_amount = !(original.figures.net_sales().sum() + original.figures.freight).is_zero();
    if (!has_amount || !settles_an_invalidation(line) || original.status == Original::Status::kInvalidated) continue;
    document.warn(line, {},
                  is_negative(line) ? "El documento no está invalidado, así que suma, y aquí resta."
                                    : "Una nota de crédito o un retorno vigente resta, y aquí suma.");
  }
}

void check_sold_for_a_principal(Inspection& document) {
  for (const auto& [line, original] : held_lines(document)) {
    if (original.figures.principal != Principal::kNone) continue;
    document.warn(line, "numeroDocumento",
                  "Ese documento no fue una venta por cuenta de un tercero, así que no se liquida.");
  }
}

void check_customer_is_principal(Inspection& document) {
  for (const auto& [line, original] : held_lines(document)) {
    const Json& principal = original.figures.members["ventaTercero"];
    const Json& domicile = principal["codDomiciliado"];
    if (!principal["nit"].is_null() && principal["nit"].text() != document.customer_number()) {
      document.warn(line, "numeroDocumento",
                    concat("Esa venta fue por cuenta de ", principal["nombre"].text(), " (", principal["nit"].text(),
                           "), y la liquidación es para otro."));
    } else if (!domicile.is_null() && domicile.integer() != document.customer["codDomiciliado"].integer()) {
      document.warn(document.customer, "codDomiciliado",
                    concat("En las ventas liquidadas, el domicilio fiscal de ese tercero es ", domicile.text(), "."));
    }
  }
}

void check_settled_once(Inspection& document) {
  // A document's invalidation is settled with the other sign.
  std::set<std::pair<std::string, bool>> settled;
  for (const Figures& earlier : document.input.context.settlements) {
    for (const LineFigures& line : earlier.lines) {
      if (GenerationCode::parse(line.reference)) settled.emplace(line.reference, line.amount().is_negative());
    }
  }
  for (const Part& line : document.lines) {
    const std::string& number = line.text("numeroDocumento");
    // Paper documents of two types may share a number.
    const std::string name = GenerationCode::parse(number) ? number : concat(line.text("tipoDte"), " ", number);
    if (settled.emplace(name, is_negative(line)).second) continue;
    document.warn(line, "numeroDocumento",
                  settles_an_invalidation(line) ? "La invalidación de ese documento ya está liquidada."
                                                : "Ese documento ya está liquidado.");
  }
}

void check_month_of_settled(Inspection& document) {
  for (const Part& line : document.lines) {
    std::string day = line.text("fechaEmision");
    if (settles_an_invalidation(line)) {
      const Original* original = find_original(document.input, line.text("numeroDocumento"));
      if (!original || !original->invalidated_at) continue;
      day = local_date_text(*original->invalidated_at);
    }
    if (day.starts_with(month_text(document.date()))) continue;
    document.warn(line, "fechaEmision",
                  concat(settles_an_invalidation(line) ? "El documento se invalidó el " : "El documento es del ", day,
                         ", y debe liquidarse en ese mismo mes."));
  }
}

void expect_settled(Inspection& document, const Part& line, std::string_view column, Decimal due) {
  if ((line.amount(column).abs() - due).abs() <= kCent) return;
  document.warn(
      line, column,
      concat("Según el documento corresponden ", dollars(due), ", y no ", dollars(line.amount(column).abs()), "."));
}

void check_settled_columns(Inspection& document) {
  for (const auto& [line, original] : held_lines(document)) {
    const ByStatus sales = settled_of(original.figures).sales;
    expect_settled(document, line, "ventaGravada", sales.taxed);
    expect_settled(document, line, "ventaExenta", sales.exempt);
    expect_settled(document, line, "ventaNoSuj", sales.not_subject);
  }
}

void check_settled_exports(Inspection& document) {
  for (const auto& [line, original] : held_lines(document)) {
    const Decimal due = settled_of(original.figures).exports;
    const bool may_be_less = original.figures.members["ventaTercero"]["nit"].is_null();
    if (!may_be_less || line.amount("exportaciones").abs() > due) expect_settled(document, line, "exportaciones", due);
  }
}

void check_settled_taxes(Inspection& document) {
  const std::vector<HeldLine> held = held_lines(document);
  std::map<std::string, Decimal> totals;
  for (const auto& [line, original] : held) {
    for (const TaxFigure& tax : further_taxes_of(original.figures, document.input.catalogs())) {
      totals[tax.code] += is_negative(line) ? -tax.amount : tax.amount;
      if (!line.lists_tax(tax.code))
        document.warn(line, "tributos", concat("Falta el tributo ", tax.code, ", que llevó el documento."));
    }
  }
  if (held.size() < document.lines.size()) return;
  for (const Json& tax : document.summary["tributos"].elements()) {
    const auto due = totals.find(tax["codigo"].text());
    if (due == totals.end() || due->second.is_negative() || (tax["valor"].decimal() - due->second).abs() <= kCent)
      continue;
    document.warn(document.summary, "tributos",
                  concat("En los documentos liquidados, el tributo ", due->first, " suma ", dollars(due->second), "."));
  }
}

void check_settled_perception(Inspection& document) {
  const std::vector<HeldLine> held = held_lines(document);
  if (held.size() < document.lines.size()) return;
  Decimal due;
  for (const auto& [line, original] : held) {
    due += is_negative(line) ? -original.figures.vat_perceived : original.figures.vat_perceived;
  }
  if ((document.summary.amount("ivaPerci") - due).abs() <= kCent) return;
  document.warn(document.summary, "ivaPerci",
                concat("Los documentos liquidados percibieron ", dollars(due), " de IVA."));
}

void check_negative_totals(Inspection& document) {
  constexpr std::string_view kDetail = "Cuando resulta negativo, va en cero.";
  if (document.summary.amount("subTotalVentas").is_negative())
    document.warn(document.summary, "subTotalVentas", kDetail);
  for (const Json& tax : document.summary["tributos"].elements()) {
    if (tax["valor"].decimal().is_negative()) document.warn(document.summary, "tributos", kDetail);
  }
}

constexpr std::array kSettlementList{
    rule::unsure("IV.81.5, II.78", "It lists only 01, 03, 05, 06, 11 and 18."),
    rule::warned("signo-contrario", "IV.90.7, 91.6, 92.6, 92.11, 93.3", check_signs,
                 "A credit note or a return is negative, and an invalidation changes the sign. sudte writes it so."),
    rule::warned("venta-sin-tercero", "IV.39.5", check_sold_for_a_principal,
                 "Each document was issued for a third party."),
    rule::warned("otro-mandante", "IV.39.4, 53.2, 80.14", check_customer_is_principal,
                 "The customer is that third party, with its NIT and tax domicile."),
    rule::warned("ya-liquidado", "IV.80.11 to 80.13", check_settled_once,
                 "A document is settled once as sealed, and once as invalidated. One that the account does not hold is "
                 "compared only within its 08."),
    rule::warned("documento-de-otro-mes", "IV.81.3 to 81.5", check_month_of_settled,
                 "It is dated in the month of each document, or of its invalidation."),
    rule::warned("importe-distinto", "IV.90.4, 91.4, 92.4, 92.14", check_settled_columns,
                 "A line's amounts are its document's, which are the default."),
    rule::warned("importe-distinto", "IV.93.1, 93.2", check_settled_exports,
                 "An export counts with its freight and insurance. It may be less if the third party has no NIT."),
    rule::warned("tributo-omitido", "IV.96.3, 96.16, 96.18", check_settled_taxes,
                 "Each added tax of a document is listed and totalled. sudte copies them."),
    rule::written("IV.96.17, 96.19, 102.4", "A taxed 01 is listed without its IVA, and with tax 20."),
    rule::warned("percepcion-distinta", "IV.141.3", check_settled_perception,
                 "The perception is the sum of the documents', which is the default."),
    rule::warned("total-negativo", "IV.129.3, 138.7", check_negative_totals,
                 "A subtotal or a tax that comes out negative is 0. sudte writes it so."),
};

}  // namespace

constexpr RuleSet kSettlementRules{"Comprobante de liquidación", kSettlementList};

}  // namespace sudte::fiscal
