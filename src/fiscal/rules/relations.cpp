#include "fiscal/rules/relations.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/dte.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/rules/ceilings.hpp"

namespace sudte::fiscal {
namespace {

Date three_months_after(Date day) {
  const Date later = day + std::chrono::months(3);
  return later.ok() ? later : Date(later.year() / later.month() / std::chrono::last);
}

// False if the relation is of no use to further checks.
bool check_kind(const Filing& filing, const Relation& relation) {
  const Relating& relating = filing.form.relating;
  const auto fault = [&](std::string detail) {
    filing.log().add(relation.pointer, std::move(detail));
    return false;
  };
  if (relation.number.empty() || relation.type.empty()) return false;
  if (!relating.types.empty() && relating.types.find(relation.type) == std::string_view::npos) {
    return fault(concat("Es de tipo ", relation.type, ", y este documento solo puede referirse a los tipos ",
                        relating.types, "."));
  }
  if (relating.adjusts && !filing.related_type().empty() && relation.type != filing.related_type()) {
    return fault("Los documentos relacionados deben ser todos del mismo tipo.");
  }
  if (&*std::ranges::find(filing.related, relation.number, &Relation::number) != &relation) {
    return fault("El documento está repetido.");
  }
  if (filing.layout()["documentoRelacionado"].has("codigoGeneracion") && !as_generation_code(relation.number)) {
    return fault("Solo puede referirse a un documento electrónico: indique su generation_code.");
  }
  return true;
}

void check_adjustable(const Filing& filing, const Relation& relation, const Json& sections) {
  const Original& original = *relation.original;
  if (original.sealed_at) {
    const Date last_day = three_months_after(local_date(*original.sealed_at));
    if (local_date(filing.context.now) > last_day) {
      filing.log().add(relation.pointer,
                       concat("El plazo de 3 meses para ajustarlo venció el ", date_text(last_day), "."));
    }
  }
  const std::string& number = customer_number_of(original.dte);
  const bool customer_read = !filing.log().has_fault_in("/customer");
  if (!number.empty() && number != customer_number_of(sections) && customer_read) {
    filing.fault(
        "/customer/document_number", sections.find("receptor") ? "/dte/receptor/numDocumento" : "/dte/documento",
        concat("El cliente debe ser el del documento relacionado ", relation.number, ", que es ", number, "."));
  }
}

}  // namespace

void check_relations(Filing& filing, const Json& sections) {
  if (filing.related.empty()) return;
  std::vector<const Relation*> held;
  for (const Relation& relation : filing.related) {
    if (!check_kind(filing, relation) || !relation.original) continue;
    link_original(filing, relation);
    if (filing.form.relating.adjusts) check_adjustable(filing, relation, sections);
    held.push_back(&relation);
  }
  if (!filing.form.relating.capped || !filing.figures_known()) return;
  for (const Relation* relation : held) check_ceilings(filing, *relation->original, sections);
}

void link_original(Filing& filing, const Relation& relation) {
  const Original& original = *relation.original;
  if (original.standing == Standing::kInvalidated) filing.log().add(relation.pointer, "El documento está invalidado.");
  if (original.standing == Standing::kRefused) {
    filing.log().add(relation.pointer, "Hacienda rechazó ese documento, que no tiene sello.");
  }
  Link link{original.id, filing.form.relating.adjusts};
  if (std::ranges::count(filing.links, link) == 0) filing.links.push_back(std::move(link));
}

}  // namespace sudte::fiscal
