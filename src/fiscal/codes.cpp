#include "fiscal/codes.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace sudte {
namespace {

constexpr std::string_view kCodePattern = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

}  // namespace

std::optional<std::string> GenerationCodeForm::normal_form(std::string_view text) {
  const auto fits = [](unsigned char c, char wanted) { return wanted == '-' ? c == '-' : std::isxdigit(c) != 0; };
  text = trimmed(text);
  return std::ranges::equal(text, kCodePattern, fits) ? std::optional(upper_case(text)) : std::nullopt;
}

GenerationCode new_generation_code(Random& random) { return GenerationCode(new_uuid(random)); }

std::optional<GenerationCode> typed_generation_code(std::string_view text) {
  return GenerationCode::parse(generation_code_prefix(text));
}

std::string generation_code_prefix(std::string_view text) {
  std::string prefix;
  for (const char character : trimmed(text)) {
    if (character == '-') continue;
    if (std::isxdigit(static_cast<unsigned char>(character)) == 0 || prefix.size() == kCodePattern.size()) return {};
    if (kCodePattern[prefix.size()] == '-') prefix += '-';
    prefix += character;
  }
  return upper_case(prefix);
}

}  // namespace sudte
