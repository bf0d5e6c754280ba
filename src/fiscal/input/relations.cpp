#include "fiscal/input/relations.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/dte.hpp"
#include "fiscal/input/dates.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

constexpr int kOnPaper = 1;
constexpr int kElectronic = 2;
constexpr size_t kLongestId = 100;

const Original* find_original(const Filing& filing, std::string_view id_or_code) {
  for (const Original& original : filing.context.originals) {
    if (original.id == id_or_code || generation_code_of(original.dte) == id_or_code) return &original;
  }
  return nullptr;
}

void agree_with_original(const Field& field, std::string& given, const std::string& own) {
  if (!given.empty() && given != own) field.fault(concat("No coincide con el documento, que dice ", own, "."));
  given = own;
}

// The type and date of a document of this account are known; those of any other must be given.
Relation identify(const Field& key, std::string number, const Field& type, const Field& date, const Filing& filing) {
  const auto day = read_document_date(date, filing.context.now);
  Relation relation{.pointer = key.pointer(),
                    .type = read_code(type, filing.catalogs(), Catalog::kDocumentTypes),
                    .number = std::move(number),
                    .date = day ? date_text(*day) : ""};
  relation.original = find_original(filing, relation.number);
  if (relation.original) {
    relation.number = generation_code_of(relation.original->dte);
    agree_with_original(type, relation.type, type_of(relation.original->dte));
    agree_with_original(date, relation.date, date_of(relation.original->dte));
  } else if (!relation.number.empty()) {
    type.require();
    date.require();
  }
  return relation;
}

}  // namespace

Relation read_relation(Reader& reader, const Filing& filing) {
  const Field id = reader.optional("document_id");
  const Field type = reader.optional("type");
  const Field code = reader.optional("generation_code");
  const Field number = reader.optional("number");
  const Field date = reader.optional("date");
  if (code.present() && number.present()) number.fault("Indique generation_code o number, no ambos.");

  const Field& key = code.present() ? code : number;
  std::string named = code.present() ? read_generation_code(code) : read_document_number(number);
  if (!id.present()) {
    if (!key.present()) {
      reader.field().fault(
          "Indique document_id o, si se emitió en otro sistema, type, date y generation_code o number.");
    }
    return identify(key, std::move(named), type, date, filing);
  }
  const std::string text = id.text(kLongestId);
  const Original* original = find_original(filing, as_generation_code(text).value_or(text));
  if (!original) {
    id.fault("No existe ese documento en esta cuenta y ambiente.");
    return {.pointer = id.pointer()};
  }
  agree_with_original(key, named, generation_code_of(original->dte));
  return identify(id, std::move(named), type, date, filing);
}

Json read_related(Filing& filing) {
  const Shape* shape = filing.layout().find("documentoRelacionado");
  if (!shape) return {};
  Json section;
  const Field list = shape->nullable ? filing.sale.optional("related") : filing.sale.required("related");
  for (const Field& element : list.elements(shape->max)) {
    Reader reader(element);
    const Relation& relation = filing.related.emplace_back(read_relation(reader, filing));
    reader.finish();
    section.push_back(pick(*shape, {{"tipoDocumento", relation.type},
                                    {"tipoGeneracion", generation_type(relation)},
                                    {"numeroDocumento", relation.number},
                                    {"codigoGeneracion", relation.number},
                                    {"fechaEmision", relation.date}}));
  }
  return section;
}

void take_related(Filing& filing, const Field& section) {
  for (const Field& entry : section.elements(SIZE_MAX)) {
    const Field key = entry[entry.json().find("codigoGeneracion") ? "codigoGeneracion" : "numeroDocumento"];
    if (entry["tipoGeneracion"].json().integer() == kElectronic) read_generation_code(key);
    filing.related.push_back(identify(key, key.json().text(), entry["tipoDocumento"], entry["fechaEmision"], filing));
  }
}

std::string read_line_reference(Reader& line, const Filing& filing) {
  if (filing.related.empty()) return {};
  const Field field = line.optional("related_document");
  if (!field.present()) {
    if (filing.related.size() == 1) return filing.related.front().number;
    if (filing.form.relating.adjusts) field.fault("Hay varios documentos relacionados: indique a cuál pertenece.");
    return {};
  }
  const std::string text = field.text(kLongestId);
  const std::string name = as_generation_code(text).value_or(text);
  for (const Relation& relation : filing.related) {
    if (relation.number == name || (relation.original && relation.original->id == name)) return relation.number;
  }
  if (!filing.log().has_fault_in("/related")) {
    field.fault("Debe ser el document_id, el generation_code o el number de uno de los documentos de related.");
  }
  return {};
}

int generation_type(const Relation& relation) { return as_generation_code(relation.number) ? kElectronic : kOnPaper; }

}  // namespace sudte::fiscal
