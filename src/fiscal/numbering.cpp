#include "fiscal/numbering.hpp"

#include <algorithm>
#include <cctype>

#include "base/result.hpp"
#include "base/text.hpp"

namespace sudte::fiscal {

std::string series_of(Numbering numbering, std::string_view establishment, std::string_view point_of_sale,
                      const TypeCode& type) {
  switch (numbering) {
    case Numbering::kEstablishment: return std::string(establishment);
    case Numbering::kIssuer: return {};
    case Numbering::kPointOfSaleAndType: return concat(establishment, point_of_sale, "-", type);
  }
  invariant_failed("Numbering out of range");
}

ControlNumber control_number(const TypeCode& type, std::string_view establishment, std::string_view point_of_sale,
                             int64_t number) {
  return ControlNumber(
      concat("DTE-", type, "-", establishment, point_of_sale, "-", zero_padded(static_cast<uint64_t>(number), 15)));
}

std::optional<ControlNumber> typed_control_number(std::string_view text) {
  std::string plain = upper_case(text);
  std::erase_if(plain, [](char character) { return character == '-' || character == ' '; });
  // DTE, the type, the establishment, the point of sale, and the number.
  if (!plain.starts_with("DTE") || plain.size() < 14 || plain.size() > 28) return std::nullopt;
  const std::string type = plain.substr(3, 2);
  const std::string digits = plain.substr(13);
  if (!all_digits(type) || !all_digits(digits)) return std::nullopt;
  return control_number(TypeCode(type), plain.substr(5, 4), plain.substr(9, 4), parse_integer(digits).value_or(0));
}

std::optional<ControlNumberParts> parts_of(const ControlNumber& number) {
  const std::vector<std::string_view> parts = split(number, '-');
  const auto is_plain = [](unsigned char character) { return character == '-' || std::isalnum(character) != 0; };
  if (parts.size() != 4 || parts[1].size() != 2 || parts[2].size() != 8 || parts[3].size() > 15) return std::nullopt;
  if (parts[0] != "DTE" || !all_digits(parts[3]) || !std::ranges::all_of(number.text(), is_plain)) return std::nullopt;
  return ControlNumberParts{std::string(parts[2].substr(0, 4)), std::string(parts[2].substr(4)),
                            parse_integer(parts[3]).value_or(0)};
}

}  // namespace sudte::fiscal
