#include "books/calendar.hpp"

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

std::string day_first(std::string_view date) {
  const auto parts = split(date, '-');
  return parts.size() == 3 ? concat(parts[2], "/", parts[1], "/", parts[0]) : "";
}

}  // namespace sudte::books
