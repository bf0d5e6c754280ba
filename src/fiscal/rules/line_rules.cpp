// The rules about priced lines, and about what they come to.

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/shared_rules.hpp"

namespace sudte::fiscal {
namespace {

bool is_a_tax(const Part& line) { return line["tipoItem"].integer() == kTaxLine; }

void check_code_of_charges(Inspection& document) {
  for (const Part& line : document.lines) {
    if (line.states("noGravado")) document.forbid(line, {"codigo"}, "Un cargo o un abono no lleva código de producto.");
  }
}

void check_unit_of_services(Inspection& document) {
  for (const Part& line : document.lines) {
    if (line["tipoItem"].integer() != kService || line["uniMedida"].integer() == kOtherUnit) continue;
    if (!line.states("noGravado")) document.warn(line, "uniMedida", "Un servicio lleva la unidad de medida 99 (otra).");
  }
}

void check_lines_that_sell_nothing(Inspection& document) {
  for (const Part& line : document.lines) {
    if (!line.states("noGravado") && !(is_a_tax(line) && line.has("codTributo"))) continue;
    if (line.amount("cantidad") != Decimal(1)) {
      document.warn(line, "cantidad", "En un cargo, un abono o un tributo la cantidad es 1.");
    }
    if (line["uniMedida"].integer() != kOtherUnit) {
      document.warn(line, "uniMedida", "Un cargo, un abono o un tributo lleva la unidad de medida 99 (otra).");
    }
  }
}

void check_taxes_as_lines(Inspection& document) {
  for (const Part& line : document.lines) {
    if (!line.has("codTributo")) continue;
    const Tax tax(*document.input.catalogs().find(Catalog::kTaxes, line.text("codTributo")));
    if (!tax.is_a_line()) {
      document.warn(line, "codTributo",
                    concat("El tributo ", tax.code(), " no ocupa una línea: va en los tributos de su ítem."));
    }
  }
}

// A discount or a credit that leaves nothing to pay was meant.
void check_total_of_zero(Inspection& document) {
  const auto lowers = [](const Part& line) { return line.states("montoDescu") || line.states("noGravado"); };
  if (!document.draft.total.is_zero() || document.summary.states("totalDescu")) return;
  if (std::ranges::any_of(document.lines, lowers)) return;
  document.warn(document.summary, document.input.type.reader.total,
                "El total es $0.00. Revise los precios; una cortesía se factura con su precio y un descuento igual.");
}

void check_withheld_and_perceived(Inspection& document) {
  const auto had_both = [](const Original* original) {
    return !original->figures.vat_withheld.is_zero() && !original->figures.vat_perceived.is_zero();
  };
  if (!document.summary.states("ivaRete") || !document.summary.states("ivaPerci")) return;
  if (std::ranges::any_of(document.originals, had_both)) return;
  document.warn(document.summary, "ivaPerci",
                "Lleva retención y percepción de IVA a la vez: retiene el cliente o percibe el emisor, pero no ambos.");
}

constexpr std::array kLineList{
    rule::refused("IV.74, V.34, 61", "Lines are numbered in order, from 1."),
    rule::refused("IV.75.1, 76, 85.1, 104, 159.1, 160.1, 163.1",
                  "The codes of lines and payments are from their catalogs."),
    rule::left_to_mh("IV.83.1, V.69.1", "An issuer who files the F-983 inventory gives its product code."),
    rule::warned("cargo-con-codigo", "IV.83.2, V.69.3", check_code_of_charges,
                 "A charge or a credit has no product code."),
    rule::warned("unidad-de-servicio", "IV.85.2, II.85", check_unit_of_services,
                 "A service has unit 99, which is its default."),
    rule::warned("cantidad-de-cargo", "IV.82.2, 85.3, 85.4", check_lines_that_sell_nothing,
                 "A charge, a credit or a tax that is a line has quantity 1 and unit 99."),
    rule::refused("IV.84.2, 84.6", "A line has `codTributo` if, and only if, it is of kind 4."),
    rule::warned("tributo-como-linea", "IV.84.1", check_taxes_as_lines, "That code is of a tax that goes as a line."),
    rule::refused("IV.96.1, 96.2, 96.10", "A line lists no tax that goes as a line, and no C3 on a 01, 05 or 06."),
    rule::slip(kZeroTotal, check_total_of_zero, "The total is $0.00, with no discount or credit to explain it."),
    rule::slip("retencion-y-percepcion", check_withheld_and_perceived, "IVA is both withheld and perceived."),
};

}  // namespace

constexpr RuleSet kLineRules{"Priced lines", kLineList};

}  // namespace sudte::fiscal
