#include "fiscal/rules/adjustment_checks.hpp"

#include <algorithm>
#include <array>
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
                concat("El cliente se identifica como en el documento original: con el tipo ",
                       document.input.catalogs().name_of(Catalog::kIdentityDocuments, usual), " (`", usual, "`)."));
}

std::vector<Part> lines_on(const Inspection& document, const Original& original) {
  const std::string& code = original.figures.generation_code.text();
  std::vector<Part> lines = document.lines;
  std::erase_if(lines, [&](const Part& line) { return line.reference() != code; });
  return lines;
}

const LineFigures* counterpart(const Inspection& document, const Part& line, const Original& original) {
  if (document.input.relating().adjusts && line.reference() != original.figures.generation_code.text()) return nullptr;
  const std::string& description = line.text("descripcion");
  const bool is_taxed = line.states("ventaGravada");
  const Decimal price = line.amount("precioUni");
  const auto is_listed = [&](const std::string& code) { return code == kVatCode || line.lists_tax(code); };
  const LineFigures* likest = nullptr;
  std::array<bool, 3> best{};
  for (const LineFigures& theirs : original.figures.lines) {
    if (theirs.description != description) continue;
    const std::array likeness{theirs.sales.taxed.is_zero() != is_taxed, std::ranges::all_of(theirs.taxes, is_listed),
                              theirs.price == price};
    if (likest && likeness <= best) continue;
    likest = &theirs;
    best = likeness;
    if (best == std::array{true, true, true}) break;
  }
  return likest;
}

TaxesOfOriginal::TaxesOfOriginal(const Inspection& document, const Original& original)
    : document_(document), original_(original) {
  for (const TaxFigure& tax : original.figures.taxes) {
    const auto bears_it = [&](const LineFigures& line) {
      return !line.charge.is_zero() || line.kind == kTaxLine || std::ranges::count(line.taxes, tax.code) > 0;
    };
    if (std::ranges::all_of(original.figures.lines, bears_it)) of_every_item_.push_back(tax.code);
  }
}

std::string TaxesOfOriginal::missing_from(const Part& line) const {
  if (line.states("noGravado") || line.has("codTributo")) return {};
  const LineFigures* theirs = counterpart(document_, line, original_);
  const bool takes_back =
      document_.input.relating().capped && line.reference() == original_.figures.generation_code.text();
  if (!theirs && !takes_back) return {};
  for (const std::string& code : theirs ? theirs->taxes : of_every_item_) {
    if (code != kVatCode && code != kExportVatCode && !line.lists_tax(code)) return code;
  }
  return {};
}

}  // namespace sudte::fiscal
