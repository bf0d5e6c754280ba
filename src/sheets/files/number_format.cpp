#include "sheets/files/number_format.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sudte::sheets {

// Only its first section counts, which is that of positive numbers.
NumberFormat NumberFormat::parse(std::string_view code) {
  constexpr size_t kLongestCode = 255;
  code = code.substr(0, kLongestCode);
  std::string placeholders;
  std::string mask;
  for (size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
    const char sign = code[at];
    if (sign == '"' || sign == '[') {  // A text; a colour or a locale.
      const size_t end = std::min(code.find(sign == '"' ? '"' : ']', at + 1), code.size());
      if (sign == '"') mask += code.substr(at + 1, end - at - 1);
      at = end;
    } else if (sign == '\\') {
      mask += code.substr(++at, 1);
    } else if (sign == '_' || sign == '*') {  // Padding.
      ++at;
    } else if (sign == '-' || sign == ' ') {
      mask += sign;
    } else {
      placeholders += sign;
      mask += '\0';
    }
  }
  NumberFormat format{.is_date = lower_case(placeholders).find_first_of("dmyhs") != std::string::npos,
                      .is_percent = placeholders.find('%') != std::string::npos};
  format.shows_percent = format.is_percent || mask.find('%') != std::string::npos;
  if (!placeholders.empty() && placeholders.find_first_not_of("0#") == std::string::npos) {
    format.least_digits = static_cast<size_t>(std::ranges::count(placeholders, '0'));
    format.mask = std::move(mask);
  }
  return format;
}

// ECMA-376, 18.8.30, lists the formats that need no code.
NumberFormat NumberFormat::built_in(unsigned id) {
  const bool is_percent = id == 9 || id == 10;
  return {(id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47), is_percent, is_percent};
}

// From the right. The first place takes all the digits that are left.
std::string NumberFormat::spell(std::string_view digits) const {
  const size_t first = mask.find('\0');
  std::string spelt = mask;
  for (size_t at = mask.size(); at-- > 0;) {
    if (mask[at] != '\0') continue;
    const size_t left = at == first || digits.empty() ? 0 : digits.size() - 1;
    spelt.replace(at, 1, digits.substr(left));
    digits = digits.substr(0, left);
  }
  return spelt;
}

}  // namespace sudte::sheets
