#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace sudte::books {

using Month = std::chrono::year_month;

std::string text_of(Month month);  // 2026-12
std::string name_of(Month month);  // diciembre de 2026
// Of a month or a date that sudte stored: 2026-12 or 2026-12-25.
Month month_of(std::string_view text);

// 25/12/2026, from 2026-12-25.
std::string day_first(std::string_view date);

}  // namespace sudte::books
