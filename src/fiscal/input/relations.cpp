#include "fiscal/input/relations.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/input/dates.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

constexpr int kOnPaper = 1;
constexpr int kElectronic = 2;
constexpr size_t kLongestId = 100;

template <class Value>
void agree_with_original(const Field& field, Value& given, const Value& own) {
  if (!given.empty() && given != own) field.fault(concat("No coincide con el documento, que dice ", own, "."));
  given = own;
}

// The type and date of a document of this account are known; those of any other must be given.
Relation identify(const Field& key, std::string number, const Field& type, const Field& date, const SaleInput& input) {
  const auto day = read_document_date(date, input.context.now);
  Relation relation{.pointer = key.pointer(),
                    .type = TypeCode(read_code(type, input.catalogs(), Catalog::kDocumentTypes)),
                    .number = std::move(number),
                    .date = day ? date_text(*day) : ""};
  relation.original = find_original(input, relation.number);
  if (relation.original) {
    const Figures& original = relation.original->figures;
    relation.number = original.generation_code;
    agree_with_original(type, relation.type, original.type->code);
    agree_with_original(date, relation.date, original.date);
  } else if (!relation.number.empty()) {
    type.require();
    date.require();
  }
  return relation;
}

}  // namespace

const Original* find_original(const SaleInput& input, std::string_view id_or_code) {
  const auto code = typed_generation_code(id_or_code);
  for (const Original& original : input.context.originals) {
    if (original.id == id_or_code || original.figures.generation_code == code) return &original;
  }
  return nullptr;
}

Relation read_relation(Reader& reader, const SaleInput& input) {
  const Field id = reader.optional("document_id");
  const Field type = reader.optional("type");
  const Field code = reader.optional("generation_code");
  const Field number = reader.optional("number");
  const Field date = reader.optional("date");
  if (code.present() && number.present()) number.fault("Indique generation_code o number, no ambos.");

  const Field& key = code.present() ? code : number;
  std::string named = code.present() ? read_generation_code(code).text() : read_document_number(number);
  if (!id.present()) {
    if (!key.present()) {
      reader.field().fault(
          "Indique el documento (`document_id`) o, si se emitió en otro sistema, su tipo, su fecha y su código o "
          "número "
          "(`type`, `date`, y `generation_code` o `number`).");
    }
    return identify(key, std::move(named), type, date, input);
  }
  const Original* original = find_original(input, in_stored_spelling(id.text(kLongestId)));
  if (!original) {
    id.fault("No existe ese documento en esta cuenta y ambiente.");
    return {.pointer = id.pointer()};
  }
  agree_with_original(key, named, original->figures.generation_code.text());
  return identify(id, std::move(named), type, date, input);
}

Json read_related(SaleInput& input) {
  const Shape* shape = input.layout().find("documentoRelacionado");
  if (!shape) return {};
  Json section;
  const Field list = shape->nullable ? input.sale.optional("related") : input.sale.required("related");
  for (const Field& element : list.elements(shape->max)) {
    Reader reader(element);
    const Relation& relation = input.related.emplace_back(read_relation(reader, input));
    reader.finish();
    section.push_back(pick(*shape, {{"tipoDocumento", relation.type},
                                    {"tipoGeneracion", generation_type(relation)},
                                    {"numeroDocumento", relation.number},
                                    {"codigoGeneracion", relation.number},
                                    {"fechaEmision", relation.date}}));
  }
  return section;
}

void take_related(SaleInput& input, const Field& section) {
  for (const Field& entry : section.elements(SIZE_MAX)) {
    const Field key = entry[entry.json().find("codigoGeneracion") ? "codigoGeneracion" : "numeroDocumento"];
    if (entry["tipoGeneracion"].json().integer() == kElectronic) read_generation_code(key);
    input.related.push_back(identify(key, key.json().text(), entry["tipoDocumento"], entry["fechaEmision"], input));
  }
}

std::string read_line_reference(Reader& line, const SaleInput& input) {
  if (input.related.empty()) return {};
  const Field field = line.optional("related_document");
  if (!field.present()) {
    if (input.related.size() == 1) return input.related.front().number;
    if (input.relating().adjusts) field.fault("Hay varios documentos relacionados: indique a cuál pertenece.");
    return {};
  }
  const std::string name = in_stored_spelling(field.text(kLongestId));
  for (const Relation& relation : input.related) {
    if (relation.number == name || (relation.original && relation.original == find_original(input, name)))
      return relation.number;
  }
  if (!input.log().has_fault_in("/related")) {
    field.fault("Debe ser el document_id, el generation_code o el number de uno de los documentos de related.");
  }
  return {};
}

int generation_type(const Relation& relation) {
  return GenerationCode::parse(relation.number) ? kElectronic : kOnPaper;
}

}  // namespace sudte::fiscal
