// The rules of a 07.

#include <array>

#include "base/text.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/types/type_rules.hpp"

namespace sudte::fiscal {
namespace {

void check_one_withheld_type(Inspection& document) {
  std::string_view first;
  for (const Part& line : document.lines) {
    if (first.empty()) first = line.text("tipoDte");
    if (line.has("tipoDte") && line.text("tipoDte") != first) {
      document.warn(line, "tipoDte", "Todos los documentos de un comprobante de retención deben ser del mismo tipo.");
    }
  }
}

void check_withheld_types(Inspection& document) {
  for (const Part& line : document.lines) {
    const std::string& type = line.text("tipoDte");
    if (type.empty() || type == "01" || type == "03") continue;
    document.warn(line, "tipoDte", "Solo se retiene sobre una factura (01) o un crédito fiscal (03).");
  }
}

void check_month_of_withheld(Inspection& document) {
  const std::string month = month_text(document.date());
  for (const Part& line : document.lines) {
    if (!line.has("fechaEmision") || line.text("fechaEmision").starts_with(month)) continue;
    document.warn(line, "fechaEmision",
                  concat("El documento es del ", line.text("fechaEmision"),
                         ", y el comprobante de retención debe emitirse en ese mismo mes."));
  }
}

void check_documents_are_suppliers(Inspection& document) {
  for (const Part& line : document.lines) {
    if (!find_original(document.input, line.text("numeroDocumento"))) continue;
    document.warn(line, "numeroDocumento",
                  "Ese documento lo emitió esta cuenta; se retiene sobre los que emite el proveedor.");
  }
}

constexpr std::array kWithholdingList{
    rule::warned("tipos-mezclados", "IV.78.2, 80.3", check_one_withheld_type, "All its documents are of one type."),
    rule::warned("tipo-de-relacionado", "IV.81.2, 103.2, II.80", check_withheld_types, "That type is 01 or 03."),
    rule::warned("documento-de-otro-mes", "IV.81.2", check_month_of_withheld, "It is dated in the month of each."),
    rule::warned("documento-propio", "IV.18.6, 39.8", check_documents_are_suppliers,
                 "Each was issued by the supplier, so none is the account's own."),
    rule::left_to_mh("IV.78.3, 80.6, 80.10, 39.8, 103.2",
                     "The supplier's document is sealed, in force, between these parties, and of that amount."),
    rule::allowed("IV.78.1, II.78 to 81", "A line needs no document, where the operation has none."),
    rule::allowed("IV.86.2, II.86", "A line needs no description."),
};

}  // namespace

constexpr RuleSet kWithholdingRules{"Comprobante de retención", kWithholdingList};

}  // namespace sudte::fiscal
