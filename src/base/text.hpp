#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Text is UTF-8 throughout.
namespace sudte {

bool is_utf8(std::string_view text);
// Code points, as JSON Schema counts a length.
size_t character_count(std::string_view text);
bool has_control_character(std::string_view text);
// Lower case with no accents, for searching.
std::string folded(std::string_view text);

// These four touch ASCII alone.
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
bool equal_ignoring_case(std::string_view left, std::string_view right);

// False for an empty text.
bool all_digits(std::string_view text);
std::optional<int64_t> parse_integer(std::string_view text);
std::string zero_padded(uint64_t number, size_t width);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(std::span<const std::string> parts, std::string_view separator);

template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string whole;
  whole.reserve((std::string_view(parts).size() + ...));
  (whole.append(parts), ...);
  return whole;
}

}  // namespace sudte
