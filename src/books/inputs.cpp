#include "books/inputs.hpp"

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/reader.hpp"

namespace sudte::books {
namespace {

constexpr size_t kMostClassedDocuments = 2000;

const Json::Object& members_in(const fiscal::Field& field, std::string_view example) {
  if (field.present() && !field.json().is_object()) field.fault(concat("Debe ser un objeto, como ", example, "."));
  return field.json().members();
}

std::string_view why_not_here(const Box* box) {
  if (box == nullptr) return "No es una casilla del F-07 que sudte conozca.";
  switch (box->source) {
    case Box::Source::kDocuments:
      return "Esta casilla sale de los documentos. Para sumarle los que sudte no tiene, use «additions».";
    case Box::Source::kInput: return "Esta casilla no sale de los documentos. Escríbala en «boxes».";
    case Box::Source::kFormula: return "Esta casilla se calcula a partir de las demás.";
  }
  invariant_failed("Source out of range");
}

void change_boxes(Boxes& boxes, const fiscal::Field& changes, Box::Source source, fiscal::Sign sign) {
  for (const auto& [name, value] : members_in(changes, R"({"110": "4.00"})")) {
    const fiscal::Field field = changes[name];
    const Box* box = find_box(parse_integer(trimmed(name)).value_or(0));
    if (box == nullptr || box->source != source) {
      field.fault(std::string(why_not_here(box)));
    } else if (field.present()) {
      boxes[box->number] = fiscal::read_money(field, sign);
    } else {
      boxes.erase(box->number);
    }
  }
}

void change_classes(Inputs& inputs, const fiscal::Field& changes) {
  for (const auto& [id, value] : members_in(changes, R"({"doc_…": [1, 2, 2, 1]})")) {
    if (const auto classes = fiscal::read_purchase_classes(changes[id])) {
      inputs.classes[id] = *classes;
    } else {
      inputs.classes.erase(id);
    }
  }
  if (inputs.classes.size() > kMostClassedDocuments) {
    changes.fault(concat("Un mes admite clases propias en ", std::to_string(kMostClassedDocuments),
                         " documentos. Para los demás, use las de cada proveedor."));
  }
}

}  // namespace

fiscal::Checked<Inputs> changed_inputs(Inputs inputs, const Json& body) {
  fiscal::FaultLog log;
  fiscal::Reader reader(body, log);
  change_boxes(inputs.boxes, reader.optional("boxes"), Box::Source::kInput, fiscal::Sign::kNotNegative);
  change_boxes(inputs.additions, reader.optional("additions"), Box::Source::kDocuments, fiscal::Sign::kAny);
  change_classes(inputs, reader.optional("classes"));
  reader.finish();
  return log.verdict(std::move(inputs));
}

Json to_json(const Inputs& inputs) {
  Json classes = Json::object();
  for (const auto& [id, codes] : inputs.classes) classes.add(id, Json::Array(codes.begin(), codes.end()));
  return Json::object(
      {{"boxes", to_json(inputs.boxes)}, {"additions", to_json(inputs.additions)}, {"classes", std::move(classes)}});
}

Inputs inputs_from(const Json& stored) {
  Inputs inputs{boxes_from(stored["boxes"]), boxes_from(stored["additions"])};
  for (const auto& [id, codes] : stored["classes"].members()) {
    size_t at = 0;
    for (const Json& code : codes.elements()) inputs.classes[id].at(at++) = static_cast<int>(code.integer());
  }
  return inputs;
}

}  // namespace sudte::books
