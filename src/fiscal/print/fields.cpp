#include "fiscal/print/fields.hpp"

#include <vector>

#include "base/text.hpp"
#include "fiscal/types.hpp"

namespace sudte::fiscal::print::as {

std::string text(const Source& source) { return source.value.text(); }

std::string quantity(const Source& source) { return source.value.is_null() ? "" : source.value.decimal().text(); }

std::string amount(const Source& source) {
  if (source.value.is_null()) return {};
  const Decimal value = source.value.decimal();
  return value == value.rounded(2) ? value.fixed(2) : value.text();
}

std::string dollars(const Source& source) {
  const std::string shown = amount(source);
  if (shown.empty()) return {};
  return shown.front() == '-' ? concat("-$", shown.substr(1)) : concat("$", shown);
}

std::string percent(const Source& source) { return source.value.is_null() ? "" : quantity(source) + "%"; }

std::string address(const Source& source) {
  using enum Catalog;
  const Json& place = source.value;
  const std::string& department = place["departamento"].text();
  // Today's districts are the municipalities of the oldest documents, under the same codes, which no municipality has
  // now.
  const Json& district = place[place.find("distrito") ? "distrito" : "municipio"];
  std::vector<std::string> parts{
      place["complemento"].text(), std::string(source.catalogs.name_of(kDistricts, district.text(), department)),
      std::string(source.catalogs.name_of(kMunicipalities, place["municipio"].text(), department)),
      std::string(source.catalogs.name_of(kDepartments, department))};
  std::erase(parts, "");
  return joined(parts, ", ");
}

std::string name_in(Catalog catalog, const Source& source) {
  const std::string& code = source.value.text();
  const std::string_view found = source.catalogs.name_of(catalog, code);
  // Some names end with an instruction to the issuer, in brackets.
  return found.empty() ? code : std::string(found.substr(0, found.find(" (")));
}

std::string identity_with(std::string_view type_member, const Source& source) {
  if (source.value.text().empty()) return {};
  const Source type{source.owner[type_member], source.owner, source.catalogs};
  return concat(name_in(Catalog::kIdentityDocuments, type), " ", source.value.text());
}

std::string document_type(const Source& source) {
  const DocumentType* type = find_current(source.value.text());
  return type ? std::string(type->name) : name_in(Catalog::kSpecialOperations, source);
}

}  // namespace sudte::fiscal::print::as
