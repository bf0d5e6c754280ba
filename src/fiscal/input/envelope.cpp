#include "fiscal/input/envelope.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/input/dates.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

const DocumentType* read_document_type(const Field& field) {
  const DocumentType* type = find_current(field.code(2));
  if (type || !field.present()) return type;
  std::vector<std::string> codes;
  for (const DocumentType* known : current_types()) codes.push_back(known->code.text());
  field.fault(concat("Debe ser uno de estos tipos de documento (CAT-002): ", joined(codes, ", "), "."));
  return nullptr;
}

void read_place(Reader& sale, const SaleContext& context, Draft& draft) {
  const Field site = sale.optional("establishment");
  const Field point = sale.optional("point_of_sale");
  const std::optional<CorrectedDocument>& corrected = context.corrected;
  draft.establishment = corrected ? corrected->establishment : context.issuer.establishments.front().code;
  if (site.present()) draft.establishment = site.code();
  const Establishment* establishment = context.issuer.find_establishment(draft.establishment);
  if (!establishment) {
    site.fault(concat("La cuenta no tiene el establecimiento «", draft.establishment, "»."));
    return;
  }
  const std::vector<std::string>& points = establishment->points_of_sale;
  draft.point_of_sale =
      corrected && corrected->establishment == draft.establishment ? corrected->point_of_sale : points.front();
  if (point.present()) draft.point_of_sale = point.code();
  if (std::ranges::count(points, draft.point_of_sale) == 0) {
    point.fault(
        concat("El establecimiento ", draft.establishment, " no tiene el punto de venta «", draft.point_of_sale, "»."));
  }
}

Nit read_merged_nit(const Field& field) {
  const std::string nit = read_nit(field).text();
  const bool placeholder =
      nit.starts_with("0000000") || (!nit.empty() && nit.find_first_not_of(nit[0]) == std::string::npos);
  if (placeholder) field.fault("Debe ser el NIT real del contribuyente fusionado.");
  return Nit(nit);
}

}  // namespace

Json read_metadata(const Field& field) {
  constexpr size_t kMaxMembers = 50;
  constexpr size_t kLongestName = 100;
  constexpr size_t kLongestValue = 1000;
  if (!field.present()) return {};
  if (!field.json().is_object() || field.json().members().size() > kMaxMembers) {
    field.fault(concat("Debe ser un objeto de hasta ", std::to_string(kMaxMembers), " textos."));
    return {};
  }
  for (const auto& [name, value] : field.json().members()) {
    if (character_count(name) > kLongestName) {
      field.fault(concat("Cada nombre admite como máximo ", std::to_string(kLongestName), " caracteres."));
    } else if (value.is_object() || value.is_array() || character_count(value.text()) > kLongestValue) {
      field[name].fault(concat("Debe ser un texto de hasta ", std::to_string(kLongestValue), " caracteres."));
    }
  }
  return field.json();
}

Draft read_envelope(Reader& sale, const SaleContext& context) {
  Draft draft{.type = read_document_type(sale.required("type")),
              .external_id = sale.optional("external_id").verbatim(255),
              .replaces = DocumentId(sale.optional("replaces").text(100))};
  read_place(sale, context, draft);
  const Instant usual =
      context.corrected ? context.corrected->issued_at : std::chrono::floor<std::chrono::seconds>(context.now);
  draft.issued_at = read_issue_time(sale.optional("issued_at"), context.now).value_or(usual);
  draft.metadata = read_metadata(sale.optional("metadata"));
  if (draft.type && draft.type->writer->names_merger) draft.merged_nit = read_merged_nit(sale.optional("merged_nit"));
  return draft;
}

}  // namespace sudte::fiscal
