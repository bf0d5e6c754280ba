#include "fiscal/rules/relations.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/deadlines.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/reading/figures_reader.hpp"
#include "fiscal/rules/ceilings.hpp"

namespace sudte::fiscal {
namespace {

// False if the relation is of no use to further checks.
bool check_kind(const SaleInput& input, const Relation& relation) {
  const Relating& relating = input.relating();
  const auto fault = [&](std::string detail) {
    input.log().add(relation.pointer, std::move(detail));
    return false;
  };
  if (relation.number.empty() || relation.type.empty()) return false;
  if (!relating.types.empty() && !relating.lists(relation.type)) {
    return fault(concat("Este documento no puede referirse a uno de ese tipo (`", relation.type, "`; admite ",
                        relating.types, ")."));
  }
  if (relating.adjusts && !input.related_type().empty() && relation.type != input.related_type()) {
    return fault("Los documentos relacionados deben ser todos del mismo tipo.");
  }
  if (&*std::ranges::find(input.related, relation.number, &Relation::number) != &relation) {
    return fault("El documento está repetido.");
  }
  if (input.layout()["documentoRelacionado"].has("codigoGeneracion") && !GenerationCode::parse(relation.number)) {
    return fault(
        "Solo puede referirse a un documento electrónico: indique su código de generación (`generation_code`).");
  }
  return true;
}

void check_adjustable(const SaleInput& input, const Relation& relation, const Json& sections) {
  const Original& original = *relation.original;
  if (original.sealed_at) {
    const Date last_day = last_day_to_adjust(original.figures, *original.sealed_at);
    if (local_date(input.context.now) > last_day) {
      input.log().add(relation.pointer,
                      concat("El plazo de ", has_pharmacy_deadlines(original.figures) ? "2 años" : "3 meses",
                             " para ajustarlo venció el ", date_text(last_day), "."));
    }
  }
  const std::string number = original.figures.customer.value_or(Party()).document_number;
  const bool customer_read = !input.log().has_fault_in("/customer");
  if (!number.empty() && number != customer_in(sections, input.type).value_or(Party()).document_number &&
      customer_read) {
    input.fault(
        "/customer/document_number", sections.find("receptor") ? "/dte/receptor/numDocumento" : "/dte/documento",
        concat("El cliente debe ser el del documento relacionado (`", relation.number, "`), que es ", number, "."));
  }
}

void add_link(SaleInput& input, const Original& original) {
  Link link{original.id, input.relating().adjusts};
  if (std::ranges::count(input.links, link) == 0) input.links.push_back(std::move(link));
}

// A later liquidación finds this one by its links.
void link_settled(SaleInput& input, const Json& lines) {
  for (const Json& line : lines.elements()) {
    const Original* original = find_original(input, line["numeroDocumento"].text());
    if (original && original->status != Original::Status::kRefused) add_link(input, *original);
  }
}

}  // namespace

void check_relations(SaleInput& input, const Json& sections) {
  if (input.type.abilities.settles) link_settled(input, sections["cuerpoDocumento"]);
  if (input.related.empty()) return;
  std::vector<const Relation*> held;
  for (const Relation& relation : input.related) {
    if (!check_kind(input, relation) || !relation.original) continue;
    link_original(input, relation);
    if (input.relating().adjusts) check_adjustable(input, relation, sections);
    held.push_back(&relation);
  }
  // A refund is cut from what is left, in the cents that its summary states.
  if (!input.relating().capped || !input.figures_known() || input.inherited.figures) return;
  const std::vector<LineFigures> lines = lines_in(sections, input.type);
  for (const Relation* relation : held) check_ceilings(input, *relation->original, lines);
}

void link_original(SaleInput& input, const Relation& relation) {
  const Original& original = *relation.original;
  if (original.status == Original::Status::kInvalidated)
    input.log().add(relation.pointer, "El documento está invalidado.");
  if (original.status == Original::Status::kRefused) {
    input.log().add(relation.pointer, "Hacienda rechazó ese documento, que no tiene sello.");
  }
  add_link(input, original);
}

}  // namespace sudte::fiscal
