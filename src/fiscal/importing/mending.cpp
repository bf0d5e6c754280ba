#include "fiscal/importing/mending.hpp"

#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "fiscal/layout/sections.hpp"

namespace sudte::fiscal {
namespace {

// Before Normativa 2.0 most types had it, and their layouts do not list it.
constexpr std::string_view kOldSection = "extension";
constexpr auto kNeededAmounts = std::to_array<std::string_view>(
    {"totalGravada", "totalCompra", "montoSujetoGrav", "ivaRetenido", "montoSujetoPercepcion", "ivaPercibido"});

std::string clean_text(std::string text) {
  std::erase(text, '\0');
  return without_mojibake(std::move(text));
}

std::string padded_code(const Json& value) {
  const std::string_view code = trimmed(value.text());
  return concat(code.size() == 1 ? "0" : "", code);
}

// 3.0 and "3" are 3.
Json whole_number(const Json& value) {
  const auto number = Decimal::parse(trimmed(value.text()));
  return number ? Json(*number) : value;
}

// How many of a version's totals the document has, under that version's names.
int64_t fit_of(const Json& document, const DocumentType& type) {
  const std::string_view section = layout::summary_section(type.reader.layout);
  const Json common = in_common_names(Json::object({{section, document[section]}}), type.reader.renames);
  return std::ranges::count_if(type.reader.layout[section].members, [&](const Shape& member) {
    return member.kind == Shape::Kind::kNumber && common[section].find(member.name);
  });
}

// The version that it states, unless its totals are clearly another's.
const DocumentType* likeliest_version(const Json& document, std::string_view code) {
  const int64_t stated = whole_number(document["identificacion"]["version"]).integer();
  const auto rank = [&](const DocumentType* type) {
    return std::pair(fit_of(document, *type), type->version == stated);
  };
  const std::vector<const DocumentType*> versions = versions_of(code);
  return versions.empty() ? nullptr : *std::ranges::max_element(versions, {}, rank);
}

class Mender {
 public:
  explicit Mender(const DocumentType& type) : type_(type) {}

  // In the common names. The first fault is the one that is told.
  const std::string& fault() const { return fault_; }

  Json object(Json value, const Shape& shape, const std::string& pointer) {
    if (!value.is_object()) value = Json::object();
    for (const Shape& member : shape.members) {
      may_be_missing_ += value.find(member.name) ? kMissingForEachPresent : -1;
      if (may_be_missing_ < 0) note(concat(pointer, "/", member.name));
      value.set(member.name, member_value(value[member.name], member, concat(pointer, "/", member.name)));
    }
    return value;
  }

 private:
  Json member_value(const Json& value, const Shape& shape, const std::string& pointer) {
    if (shape.kind == Shape::Kind::kNumber) return amount(value, shape, pointer);
    if (shape.kind == Shape::Kind::kObject) {
      return !value.is_object() && shape.nullable ? Json() : object(value, shape, pointer);
    }
    if (shape.kind == Shape::Kind::kInteger || shape.kind == Shape::Kind::kNumericCode) return whole_number(value);
    if (shape.kind != Shape::Kind::kList) return value;
    if (value.is_object() && !value.members().empty()) note(pointer);
    if (!value.is_array() && shape.nullable) return {};
    Json::Array elements;
    for (const Json& element : value.elements()) {
      if (!element.is_object() || elements.size() == std::max(shape.max, kLongestList)) note(pointer);
      if (!fault_.empty()) break;
      elements.push_back(object(element, shape, concat(pointer, "/", std::to_string(elements.size()))));
    }
    return elements;
  }

  Json amount(const Json& value, const Shape& shape, const std::string& pointer) {
    const std::string_view text = trimmed(value.text());
    const auto number = Decimal::parse(text);
    const bool is_absent = value.is_null() || (value.is_string() && text.empty());
    const bool is_needed = shape.name == type_.reader.total || std::ranges::count(kNeededAmounts, shape.name) > 0;
    if (is_absent ? is_needed : !number) note(pointer);
    // Prices are divided by it.
    if (shape.name == "cantidad" && number.value_or(Decimal()).is_zero()) return 1;
    if (number) return value.is_number() ? value : Json(*number);
    return shape.nullable ? Json() : Json(0);
  }

  void note(const std::string& pointer) {
    if (fault_.empty()) fault_ = pointer;
  }

  static constexpr size_t kLongestList = 2000;
  static constexpr int kMissingForEachPresent = 4;

  const DocumentType& type_;
  std::string fault_;
  int may_be_missing_ = 100;  // So that a short file of empty lines cannot become a long document.
};

Json mended_identification(Json identification, const DocumentType& type) {
  identification.set("version", type.version);
  identification.set(identification.find("tipoDte") ? "tipoDte" : "tipoEvento", type.code);
  identification.set("ambiente", padded_code(identification["ambiente"]));
  const auto code = typed_generation_code(identification["codigoGeneracion"].text());
  identification.set("codigoGeneracion", code.value_or(GenerationCode()));
  FaultLog ignored_faults;
  const auto date = Field(identification["fecEmi"], "", ignored_faults).date();
  identification.set("fecEmi", date ? date_text(*date) : "");
  if (type.abilities.numbered) identification.set("numeroControl", trimmed(identification["numeroControl"].text()));
  identification.set("tipoOperacion", whole_number(identification["tipoOperacion"]));
  return identification;
}

}  // namespace

Unreadable lacks(std::string_view pointer) {
  return {concat("El documento está incompleto: ", pointer, " falta, o su valor no es válido.")};
}

Json with_clean_texts(const Json& value) {
  if (value.is_string()) return clean_text(value.text());
  if (value.is_array()) {
    Json::Array elements;
    for (const Json& element : value.elements()) elements.push_back(with_clean_texts(element));
    return elements;
  }
  if (!value.is_object()) return value;
  Json::Object members;
  for (const auto& [name, member] : value.members()) members.emplace_back(name, with_clean_texts(member));
  return members;
}

Result<Json, Unreadable> mended(const Json& document) {
  const Json& identification = document["identificacion"];
  const std::string code = padded_code(identification[identification.find("tipoDte") ? "tipoDte" : "tipoEvento"]);
  const DocumentType* type = likeliest_version(document, code);
  if (!type) return fail(Unreadable{"No es un DTE: /identificacion/tipoDte falta, o no es un tipo de documento."});

  const FiguresReader& reader = type->reader;
  const Json common = in_common_names(document, reader.renames);
  Json sections = Json::object({{"identificacion", mended_identification(identification, *type)}});
  for (const auto& [name, section] : common.members()) {
    if (reader.layout.has(name) || name == kOldSection) sections.add(name, section);
  }
  Mender mender(*type);
  sections = mender.object(std::move(sections), reader.layout, "");
  if (mender.fault().empty()) return in_own_names(std::move(sections), reader.renames);
  return fail(lacks(pointer_in_own_names(mender.fault(), reader.renames)));
}

}  // namespace sudte::fiscal
