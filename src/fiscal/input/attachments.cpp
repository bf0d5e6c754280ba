#include "fiscal/input/attachments.hpp"

#include <array>
#include <utility>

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

const Shape& summary_shape(const Shape& layout) {
  return layout[layout.has("resumen") ? "resumen" : "cuerpoDocumento"];
}

}  // namespace

Json read_in_english(const Field& field, const Shape& shape, const Catalogs& catalogs) {
  return conform(field, shape, catalogs, english_name);
}

Json read_attachment(Filing& filing, std::string_view member, std::string_view section) {
  const Shape* shape = filing.layout().find(section);
  if (!shape) return {};
  const Field field = shape->nullable ? filing.sale.optional(member) : filing.sale.required(member);
  return read_in_english(field, *shape, filing.catalogs());
}

Json read_third_party(Filing& filing, std::string_view member, std::string_view section) {
  Json party = read_attachment(filing, member, section);
  const Original* original = filing.related.empty() ? nullptr : filing.related.front().original;
  if (party.is_null() && original && filing.form.relating.adjusts) return original->dte[section];
  return party;
}

std::string read_notes(Filing& filing) {
  const Field notes = filing.sale.optional("notes");
  if (!notes.present()) return {};
  const Shape* place = summary_shape(filing.layout()).find("observaciones");
  return notes.text((place ? *place : filing.layout()["apendice"]["valor"]).max);
}

void place_notes(const Filing& filing, Json& sections) {
  if (filing.notes.empty()) return;
  const Shape& shape = summary_shape(filing.layout());
  if (shape.has("observaciones")) {
    Json summary = sections[shape.name];
    if (!summary["observaciones"].is_null()) filing.log().add("/notes", "El dte ya trae sus observaciones.");
    summary.set("observaciones", filing.notes);
    sections.set(shape.name, std::move(summary));
    return;
  }
  Json appendix = sections["apendice"];
  appendix.push_back(
      Json::object({{"campo", "observaciones"}, {"etiqueta", "Observaciones"}, {"valor", filing.notes}}));
  if (appendix.elements().size() > filing.layout()["apendice"].max) {
    filing.log().add("/notes", "En este tipo de documento las notas van en el apéndice, que ya está lleno.");
  }
  sections.set("apendice", std::move(appendix));
}

}  // namespace sudte::fiscal
