// The rules of a 05 and a 06.

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/rules/adjustment_checks.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/types/type_rules.hpp"

namespace sudte::fiscal {
namespace {

void check_perception(Inspection& document) {
  if (document.input.vat() == Vat::kWithheld && document.summary.states("ivaPerci")) {
    document.warn(document.summary, "ivaPerci", "Una nota sobre un comprobante de retención no lleva percepción.");
  }
  for (const Original* original : document.originals) {
    const auto perceives = [](const Part& line) { return line.states("ivaPerci"); };
    if (original->figures.vat_perceived.is_zero() && std::ranges::any_of(lines_on(document, *original), perceives)) {
      document.warn(document.summary, "ivaPerci", "El documento original no llevó percepción de IVA, y la nota sí.");
    }
  }
}

void check_taxes_on_untaxed(Inspection& document) {
  for (const Original* original : document.originals) {
    if (!original->figures.taxes.empty()) continue;
    for (const Part& line : lines_on(document, *original)) {
      document.forbid(line, {"tributos"}, "El documento original no llevó IVA ni otros tributos, y esta línea sí.");
    }
  }
}

// A note on a comprobante de retención states the IVA in its taxed column.
Decimal withheld_by(const LineFigures& line, Vat vat) {
  return vat == Vat::kWithheld ? std::max(line.sales.taxed, line.vat_withheld) : line.vat_withheld;
}

void check_debited_withholding(Inspection& document) {
  if (document.input.relating().capped) return;
  const Vat vat = document.input.vat();
  for (const Original* original : document.originals) {
    Decimal own;
    for (const Part& line : lines_on(document, *original)) {
      own += withheld_by({.sales = {line.amount("ventaGravada")}, .vat_withheld = line.amount("ivaRete")}, vat);
    }
    Decimal left = vat == Vat::kWithheld ? original->figures.total : original->figures.vat_withheld;
    for (const Adjustment& earlier : original->adjustments) {
      if (earlier.figures.type->abilities.relating.capped) continue;
      for (const LineFigures& line : earlier.figures.lines) {
        if (line.reference == original->figures.generation_code.text()) left -= withheld_by(line, vat);
      }
    }
    if (own.is_zero() || own.rounded(2) <= left.rounded(2)) continue;
    document.warn(document.summary, vat == Vat::kWithheld ? "totalGravada" : "ivaRete",
                  concat("Las notas de débito no pueden superar el IVA que retuvo el original: esta ajusta ",
                         dollars(own), " y quedan ", dollars(std::max(left, Decimal())), "."));
  }
}

void check_withholding_code(Inspection& document) {
  const std::string& code = document.summary.text("codigoRetencionMH");
  for (const Original* original : document.originals) {
    if (code.empty() || std::ranges::count(original->figures.lines, code, &LineFigures::withholding_code) > 0) continue;
    document.warn(document.summary, "codigoRetencionMH",
                  concat("El comprobante de retención no tiene ninguna línea con el código ", code, "."));
  }
}

constexpr std::array kNoteList{
    rule::refused("IV.14.5, 14.7", "It adjusts only 03 or only 07."),
    rule::refused("IV.16.8, 18.4, 39.6", "It has the issuer and the customer of what it adjusts."),
    rule::warned("ajuste-fuera-de-plazo", "IV.17.2c", check_date_of_adjustment,
                 "It is dated at most 3 months after the 03 or 07. Past 3 months from the seal, it is refused."),
    rule::warned(
        "tipo-de-identidad", "IV.38.2, 38.3", check_identity_type,
        "The customer's document is of type 36 on a 03, and of the 07's type on a 07. Those are the defaults."),
    rule::warned("percepcion-ajena", "IV.99.2", check_perception,
                 "It perceives nothing on a 07, or on a 03 that perceived nothing."),
    rule::warned("tributo-ajeno", "IV.96.12b", check_taxes_on_untaxed, "It bears no tax if the 03 bore none."),
    rule::warned("retencion-excedida", "IV.101.2, 101.3, 100.2", check_debited_withholding,
                 "Debit notes together stay within the IVA that the 03 or 07 withheld."),
    rule::refused("IV.101.3, 92.16",
                  "Credit notes together stay within the original, column by column, and within its IVA withheld."),
    rule::unsure("IV.90.13", "A debit note stays within the 03's non-subject total."),
    rule::warned("otro-codigo-de-retencion", "IV.144", check_withholding_code,
                 "On a 07 it has that document's withholding code, which is the default."),
};

}  // namespace

constexpr RuleSet kNoteRules{"Notas de crédito y de débito", kNoteList};

}  // namespace sudte::fiscal
