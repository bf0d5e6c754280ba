#include "fiscal/types.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {
namespace {

const std::vector<DocumentType>& known_versions() {
  static const std::vector<DocumentType> versions = describe_every_version();
  return versions;
}

std::vector<const DocumentType*> newest_that_can_be_written() {
  std::map<TypeCode, const DocumentType*> by_code;
  for (const DocumentType& type : known_versions()) {
    if (!type.writer) continue;
    const DocumentType*& newest = by_code[type.code];
    if (!newest || newest->version < type.version) newest = &type;
  }
  std::vector<const DocumentType*> types;
  types.reserve(by_code.size());
  for (const auto& [code, type] : by_code) types.push_back(type);
  return types;
}

}  // namespace

std::span<const DocumentType* const> current_types() {
  static const std::vector<const DocumentType*> types = newest_that_can_be_written();
  return types;
}

const DocumentType* find_current(std::string_view code) {
  const auto found =
      std::ranges::find_if(current_types(), [&](const DocumentType* type) { return type->code == code; });
  return found == current_types().end() ? nullptr : *found;
}

const DocumentType& current(const TypeCode& code) {
  const DocumentType* type = find_current(code);
  invariant(type != nullptr, "a document of an unknown type");
  return *type;
}

std::vector<const DocumentType*> versions_of(std::string_view code) {
  std::vector<const DocumentType*> versions;
  for (const DocumentType& type : known_versions()) {
    if (type.code == code) versions.push_back(&type);
  }
  return versions;
}

Result<const DocumentType*> of_payload(const Json& payload) {
  const Json& identification = payload["identificacion"];
  const std::string& code = identification[identification.find("tipoDte") ? "tipoDte" : "tipoEvento"].text();
  const Json& version = identification["version"];
  for (const DocumentType& type : known_versions()) {
    if (type.code.text() == code && type.version == version.integer()) return &type;
  }
  return failure(concat("no document is of type \"", code, "\" and version \"", version.text(), "\""));
}

bool requires_customer(const DocumentType& type) {
  const Shape* customer = type.reader.layout.find(layout::customer_section(type.reader.layout));
  return customer != nullptr && !customer->nullable;
}

Vat vat_of(const DocumentType& type, const TypeCode& related) {
  const Relating& relating = type.abilities.relating;
  return relating.adjusts && relating.lists(related) ? current(related).vat : type.vat;
}

}  // namespace sudte::fiscal
