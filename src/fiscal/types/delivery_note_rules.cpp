// The rules of a 04.

#include <array>

#include "base/text.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/types/type_rules.hpp"

namespace sudte::fiscal {
namespace {

void check_columns_of_invoice(Inspection& document) {
  for (const Original* original : document.originals) {
    const Figures& invoice = original->figures;
    if (invoice.type->role.kind != BookRole::Kind::kSale) continue;
    for (const Part& line : document.lines) {
      if (line.text("numeroDocumento") != invoice.generation_code.text()) continue;
      const auto check = [&](std::string_view column, Decimal invoiced, std::string_view name) {
        if (!line.states(column) || !invoiced.is_zero()) return;
        document.warn(line, column, concat("El documento relacionado no tiene ventas ", name, ", y esta línea sí."));
      };
      check("ventaGravada", invoice.sales.taxed, "gravadas");
      check("ventaExenta", invoice.sales.exempt, "exentas");
      check("ventaNoSuj", invoice.sales.not_subject, "no sujetas");
    }
  }
}

bool carries_an_export(const Inspection& document) { return document.input.related_type().text() == "11"; }

void check_vat_of_export(Inspection& document) {
  if (!carries_an_export(document)) return;
  for (const Part& line : document.lines) {
    if (line.lists_tax(kVatCode)) {
      document.warn(line, "tributos",
                    "La remisión de una exportación lleva el tributo C3, al 0%, y no el IVA del 13%.");
    } else if (line.states("ventaExenta") || line.states("ventaNoSuj")) {
      document.warn(line, {}, "En la remisión de una exportación, todo el valor va como venta gravada, al 0%.");
    }
  }
}

void check_kinds_of_export(Inspection& document) {
  if (!carries_an_export(document)) return;
  for (const Part& line : document.lines) {
    if (line["tipoItem"].integer() == kGoodsAndService) {
      document.warn(line, "tipoItem", "En la remisión de una exportación, un ítem es un bien o un servicio, no ambos.");
    }
  }
}

constexpr std::array kDeliveryNoteList{
    rule::warned("columna-ajena", "IV.90.10, 91.10, 92.10", check_columns_of_invoice,
                 "A column that is zero in the related invoice is zero here."),
    rule::unsure("IV.96.20a", "On a 01 or 03, its taxes are only 20, 59, 71, D1, C8, D4 and D5."),
    rule::warned("exportacion-con-iva", "IV.96.20b, 96.21, 92.17, 138.8", check_vat_of_export,
                 "On an 11, the value is taxed with C3 at 0.00, which is the default, and bears no tax 20."),
    rule::warned("bien-y-servicio", "IV.75.7, 75.8", check_kinds_of_export,
                 "On an 11, a line is goods or a service, and not both."),
    rule::unsure("IV.47.2 to 50, II.47", "The customer has an address."),
};

}  // namespace

constexpr RuleSet kDeliveryNoteRules{"Nota de remisión", kDeliveryNoteList};

}  // namespace sudte::fiscal
