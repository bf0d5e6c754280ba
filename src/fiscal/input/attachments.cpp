#include "fiscal/input/attachments.hpp"

#include <array>
#include <utility>

#include "fiscal/layout/sections.hpp"

namespace sudte::fiscal {
namespace {

std::string_view english_name(std::string_view mh_name) {
  static constexpr auto kNames = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"nombre", "name"},
      {"nit", "nit"},
      {"numDocumento", "document_number"},
      {"codDomiciliado", "tax_domicile"},
      {"codDocAsociado", "code"},
      {"descDocumento", "identification"},
      {"detalleDocumento", "description"},
      {"medico", "doctor"},
      {"docIdentificacion", "document_number"},
      {"tipoServicio", "service"},
      {"modoTransp", "transport_mode"},
      {"placaTrans", "plate"},
      {"numConductor", "driver_number"},
      {"nombreConductor", "driver_name"},
      {"campo", "field"},
      {"etiqueta", "label"},
      {"valor", "value"},
      {"nombEntrega", "name"},
      {"docuEntrega", "document_number"},
      {"codEmpleado", "employee_code"},
  });
  for (const auto& [mh, english] : kNames) {
    if (mh == mh_name) return english;
  }
  invariant_failed("an attachment's field has no English name");
}

const Shape& summary_shape(const Shape& shape) { return shape[layout::summary_section(shape)]; }

Json inherited_third_party(const SaleInput& input, std::string_view section) {
  const Original* original = input.related.empty() ? nullptr : input.related.front().original;
  // An invoice may be a purchase for someone instead, and cannot be both.
  const bool is_free = !input.relating().adjusts &&
                       (section == "compraTercero" || input.sale.field()["third_party_purchase"].says_something());
  if (!original || is_free || original->figures.members[section].is_null()) return {};
  // An original of an older version may lack members.
  Json whole = pick(input.layout()[section], {});
  for (const auto& [name, value] : original->figures.members[section].members()) whole.set(name, value);
  return whole;
}

}  // namespace

Json read_in_english(const Field& field, const Shape& shape, const Catalogs& catalogs) {
  return conform(field, shape, catalogs, english_name);
}

Json read_attachment(SaleInput& input, std::string_view member, std::string_view section) {
  const Shape* shape = input.layout().find(section);
  if (!shape) return {};
  const Field field = shape->nullable ? input.sale.optional(member) : input.sale.required(member);
  return read_in_english(field, *shape, input.catalogs());
}

Json read_third_party(SaleInput& input, std::string_view member, std::string_view section) {
  Json party = read_attachment(input, member, section);
  if (party.is_null() && input.layout().has(section)) party = inherited_third_party(input, section);
  const std::string& nit = party["nit"].text();
  if (all_digits(nit) && (nit.size() == 9 || nit.size() == 14) && party["codDomiciliado"].is_null()) {
    party.set("codDomiciliado", 1);
  }
  return party;
}

Json in_english(const Json& section) {
  Json renamed;
  for (const Json& entry : section.elements()) renamed.push_back(in_english(entry));
  for (const auto& [name, value] : section.members()) renamed.add(english_name(name), in_english(value));
  return section.is_array() || section.is_object() ? renamed : section;
}

std::string read_notes(SaleInput& input) {
  const Field notes = input.sale.optional("notes");
  if (!notes.present()) return {};
  const Shape* place = summary_shape(input.layout()).find("observaciones");
  return notes.text((place ? *place : input.layout()["apendice"]["valor"]).max);
}

void place_notes(const SaleInput& input, Json& sections) {
  if (input.notes.empty()) return;
  const Shape& shape = summary_shape(input.layout());
  if (shape.has("observaciones")) {
    Json summary = sections[shape.name];
    if (!summary["observaciones"].is_null()) input.log().add("/notes", "El dte ya trae sus observaciones.");
    summary.set("observaciones", input.notes);
    sections.set(shape.name, std::move(summary));
    return;
  }
  Json appendix = sections["apendice"];
  appendix.push_back(Json::object({{"campo", "observaciones"}, {"etiqueta", "Observaciones"}, {"valor", input.notes}}));
  if (appendix.elements().size() > input.layout()["apendice"].max) {
    input.log().add("/notes", "En este tipo de documento las notas van en el apéndice, que ya está lleno.");
  }
  sections.set("apendice", std::move(appendix));
}

}  // namespace sudte::fiscal
