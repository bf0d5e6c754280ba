#include "fiscal/rules/adjustment_checks.hpp"

#include "base/text.hpp"
#include "fiscal/deadlines.hpp"
#include "fiscal/input/customer.hpp"

namespace sudte::fiscal {

void check_date_of_adjustment(Inspection& document) {
  for (const Relation& relation : document.input.related) {
    // MH's text leaves open whether their 2 years hold for the date too.
    if (relation.original && has_pharmacy_deadlines(relation.original->figures)) continue;
    const Date last_day = months_after(parse_date(relation.date).value(), 3);
    if (document.date() <= last_day) continue;
    document.warn(relation.pointer,
                  concat("El documento original es del ", relation.date,
                         ", y el plazo de 3 meses para ajustarlo venció el ", date_text(last_day), "."));
  }
}

void check_identity_type(Inspection& document) {
  const std::string usual = usual_identity_type(document.input);
  if (usual.empty() || document.customer.text("tipoDocumento") == usual) return;
  document.warn(document.customer, "tipoDocumento",
                concat("El cliente se identifica como en el documento original: con el tipo ", usual, ", ",
                       document.input.catalogs().name_of(Catalog::kIdentityDocuments, usual), "."));
}

std::vector<Part> lines_on(const Inspection& document, const Original& original) {
  const std::string& code = original.figures.generation_code.text();
  std::vector<Part> lines = document.lines;
  std::erase_if(lines, [&](const Part& line) {
    return line.text("numeroDocumento") != code && line.text("codigoGeneracion") != code;
  });
  return lines;
}

}  // namespace sudte::fiscal
