#include "books/calendar.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/time.hpp"

namespace sudte::books {

std::string text_of(Month month) { return month_text(month / 1); }

std::string name_of(Month month) {
  constexpr std::array kNames{"enero", "febrero", "marzo",      "abril",   "mayo",      "junio",
                              "julio", "agosto",  "septiembre", "octubre", "noviembre", "diciembre"};
  return concat(kNames.at(static_cast<unsigned>(month.month()) - 1), " de ",
                std::to_string(static_cast<int>(month.year())));
}

Month month_of(std::string_view text) { return parse_month(text.substr(0, 7)).value(); }

std::optional<Month> parse_month(std::string_view text) {
  std::string plain(trimmed(text));
  std::ranges::replace(plain, '/', '-');
  std::vector<std::string_view> parts = split(plain, '-');
  if (parts.size() != 2) return std::nullopt;
  if (parts[1].size() == 4) std::swap(parts[0], parts[1]);
  if (parts[0].size() != 4) return std::nullopt;
  const auto first = parse_date(concat(parts[0], parts[1].size() == 1 ? "-0" : "-", parts[1], "-01"));
  return first ? std::optional(first->year() / first->month()) : std::nullopt;
}

std::string day_first(std::string_view date) {
  const auto parts = split(date, '-');
  return parts.size() == 3 ? concat(parts[2], "/", parts[1], "/", parts[0]) : "";
}

}  // namespace sudte::books
