#include "sheets/files/xlsx_cells.hpp"

#include <algorithm>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace sudte::sheets {
namespace {

// Plain or rich. Excel writes a carriage return as _x000D_, and that very text as _x005F_x000D_.
std::string text_in(pugi::xml_node item) {
  std::string text = item.child_value("t");
  for (const pugi::xml_node run : item.children("r")) text += run.child_value("t");
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    constexpr size_t kEscapeSize = 7;
    const bool is_escape = rest.starts_with("_x000D_") || rest.starts_with("_x000A_") || rest.starts_with("_x005F_");
    if (!rest.starts_with("_x000D_")) plain += rest.starts_with("_x000A_") ? '\n' : rest.front();
    rest.remove_prefix(is_escape ? kEscapeSize : 1);
  }
  return std::string(bare(plain));
}

// A spreadsheet keeps 15 digits. The rest is the noise of binary fractions: 5.6500000000000004.
void round_to_spreadsheet_digits(NumberParts& number) {
  constexpr size_t kDigits = 15;
  if (number.digits.size() <= kDigits || number.exponent >= 0) return;
  const int64_t kept = *parse_integer(number.digits.substr(0, kDigits)) + (number.digits[kDigits] >= '5' ? 1 : 0);
  number.exponent += std::ssize(number.digits) - static_cast<int64_t>(kDigits);
  number.digits = std::to_string(kept);
  for (; number.digits.ends_with('0'); ++number.exponent) number.digits.pop_back();
}

std::string without_exponent(const NumberParts& number, size_t least_digits) {
  const auto places = static_cast<size_t>(std::max<int64_t>(-number.exponent, 0));
  std::string text = number.digits + std::string(static_cast<size_t>(std::max<int64_t>(number.exponent, 0)), '0');
  const size_t width = places > 0 ? places + 1 : std::max<size_t>(least_digits, 1);
  if (text.size() < width) text.insert(0, width - text.size(), '0');
  if (places > 0) text.insert(text.size() - places, ".");
  return number.negative ? "-" + text : text;
}

}  // namespace

void XlsxCells::read_texts(pugi::xml_node table) {
  for (const pugi::xml_node item : table.children("si")) texts_.push_back(text_in(item));
}

void XlsxCells::read_styles(pugi::xml_node styles) {
  for (const pugi::xml_node format : styles.child("numFmts").children("numFmt"))
    own_formats_[format.attribute("numFmtId").as_uint()] = NumberFormat::parse(format.attribute("formatCode").value());
  for (const pugi::xml_node style : styles.child("cellXfs").children("xf"))
    format_ids_.push_back(style.attribute("numFmtId").as_uint());
}

Cell XlsxCells::number(std::string_view value, size_t style) const {
  constexpr int64_t kLargestExponent = 60;
  auto parts = NumberParts::parse(value);
  if (!parts || std::abs(parts->exponent) > kLargestExponent) return {.text = std::string(value)};
  const unsigned id = style < format_ids_.size() ? format_ids_[style] : 0;
  const NumberFormat format = own_formats_.contains(id) ? own_formats_.at(id) : NumberFormat::built_in(id);
  round_to_spreadsheet_digits(*parts);
  if (format.is_percent && !parts->digits.empty()) parts->exponent += 2;
  const std::string plain = without_exponent(*parts, format.least_digits);
  return {.kind = format.is_date ? Cell::Kind::kDate : Cell::Kind::kNumber,
          .text = plain + (format.shows_percent ? "%" : ""),
          .shown = std::string(all_digits(plain) ? bare(format.spell(plain)) : "")};
}

Cell XlsxCells::read(pugi::xml_node cell) const {
  const std::string_view type = cell.attribute("t").value();
  const std::string_view value = bare(cell.child_value("v"));
  const bool has_result = !cell.child("v").empty() && (!value.empty() || type == "str") && !(is_stale_ && value == "0");
  if (!cell.child("f").empty() && !has_result) return {.kind = Cell::Kind::kUncomputed, .text = "="};
  if (type == "inlineStr") return {.text = text_in(cell.child("is"))};
  if (value.empty()) return {};
  if (type == "s") {
    const auto index = static_cast<size_t>(parse_integer(value).value_or(-1));
    return index < texts_.size() ? Cell{.text = texts_[index]} : Cell{.kind = Cell::Kind::kError, .text = "#REF!"};
  }
  if (type == "b") return {.text = value == "0" ? "FALSO" : "VERDADERO"};
  if (type == "e") return {.kind = Cell::Kind::kError, .text = std::string(value)};
  return type.empty() || type == "n" ? number(value, cell.attribute("s").as_uint()) : Cell{.text = std::string(value)};
}

}  // namespace sudte::sheets
