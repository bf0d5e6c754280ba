#include "fiscal/input/pass_through.hpp"

#include <array>

#include "base/text.hpp"
#include "fiscal/input/relations.hpp"

namespace sudte::fiscal {
namespace {

void check_line_numbers(const Field& lines) {
  const Json::Array& all = lines.json().elements();
  for (size_t at = 0; at < all.size(); ++at) {
    if (all[at]["numItem"] == Json(at + 1)) continue;
    lines.at(at)["numItem"].fault(
        concat("Las líneas se numeran en orden desde 1: debe ser ", std::to_string(at + 1), "."));
  }
}

}  // namespace

Json read_pass_through(SaleInput& input, const Field& dte) {
  const Renames& renames = input.type.reader.renames;
  const Json renamed = renames.empty() ? Json() : in_common_names(dte.json(), renames);
  Reader reader(renames.empty() ? dte : Field(renamed, dte.pointer(), input.log()));
  Json sections;
  for (const Shape& shape : input.layout().members) {
    if (shape.name == "emisor") {
      sections.add(shape.name, nullptr);
      continue;
    }
    const Field given = shape.nullable ? reader.optional(shape.name) : reader.required(shape.name);
    sections.add(shape.name, conform(given, shape, input.catalogs()));
  }
  reader.refuse(std::to_array<std::string_view>({"identificacion", "emisor", "firmaElectronica", "selloRecibido"}),
                "Esta sección la pone sudte: quítela del dte.");
  reader.finish();

  const Field conformed(sections, dte.pointer(), input.log());
  take_related(input, conformed["documentoRelacionado"]);
  // An audit takes for granted that every figure and code is there, and a full log may have dropped a fault.
  if (input.figures_known() && input.log().faults().size() < FaultLog::kMaxFaults) {
    check_line_numbers(conformed["cuerpoDocumento"]);
    input.writer().audit(input, conformed);
  }
  return sections;
}

}  // namespace sudte::fiscal
