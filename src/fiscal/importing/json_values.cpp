#include "fiscal/importing/json_values.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sudte::fiscal {
namespace {

using namespace std::string_view_literals;

// With the padding and the end-of-file mark that some programs leave.
constexpr std::string_view kBetweenValues = " \t\r\n,\0\x1A"sv;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kStartOfJws = "ey";

void skip_to_value(std::string_view& rest) {
  while (rest.starts_with(kByteOrderMark) ||
         (!rest.empty() && kBetweenValues.find(rest.front()) != std::string::npos)) {
    rest.remove_prefix(rest.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 1);
  }
}

Result<Json, JsonError> take_value(std::string_view& rest) {
  if (!rest.starts_with(kStartOfJws)) return Json::parse_first(rest);
  const std::string_view token = rest.substr(0, rest.find_first_of(kBetweenValues));
  rest.remove_prefix(token.size());
  return Json(token);
}

// An error's place counts from the start of its value, which comes after `before`.
JsonError placed_after(std::string_view before, JsonError error) {
  if (error.line == 1) error.column += character_count(before.substr(before.rfind('\n') + 1));
  error.line += static_cast<size_t>(std::ranges::count(before, '\n'));
  return error;
}

}  // namespace

Result<void, JsonError> for_each_value(std::string_view text, const std::function<bool(const Json&)>& take) {
  std::string_view rest = text;
  bool is_in_array = false;
  for (skip_to_value(rest); !rest.empty(); skip_to_value(rest)) {
    if (rest.front() == (is_in_array ? ']' : '[')) {
      is_in_array = !is_in_array;
      rest.remove_prefix(1);
      continue;
    }
    auto value = take_value(rest);
    if (!value) return fail(placed_after(text.substr(0, text.size() - rest.size()), std::move(value.error())));
    if (!take(*value)) return {};
  }
  if (is_in_array) return fail(placed_after(text, {}));
  return {};
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::string with_missing_values(std::string text) {
  constexpr std::string_view kSpace = " \t\r\n";
  constexpr std::string_view kName = "\"observaciones\"";
  std::string mended;
  size_t copied = 0;
  for (size_t name = text.find(kName); name != std::string::npos; name = text.find(kName, name + 1)) {
    const size_t colon = text.find_first_not_of(kSpace, name + kName.size());
    if (colon == std::string::npos || text[colon] != ':') continue;
    const size_t next = text.find_first_not_of(kSpace, colon + 1);
    if (next == std::string::npos || (text[next] != ',' && text[next] != '}')) continue;
    mended.append(text, copied, next - copied).append("null");
    copied = next;
  }
  if (copied == 0) return text;
  mended.append(text, copied);
  return mended;
}

}  // namespace sudte::fiscal
