#include "fiscal/codes.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace sudte {

std::optional<std::string> GenerationCodeForm::normal_form(std::string_view text) {
  constexpr std::string_view kPattern = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
  const auto fits = [](unsigned char c, char wanted) { return wanted == '-' ? c == '-' : std::isxdigit(c) != 0; };
  text = trimmed(text);
  return std::ranges::equal(text, kPattern, fits) ? std::optional(upper_case(text)) : std::nullopt;
}

GenerationCode new_generation_code(Random& random) { return GenerationCode(new_uuid(random)); }

}  // namespace sudte
