#pragma once

#include <string>
#include <string_view>

namespace sudte::sheets {

// What the format of an xlsx's cell says about its number.
struct NumberFormat {
  static NumberFormat parse(std::string_view code);
  static NumberFormat built_in(unsigned id);

  // The digits within the format's text, as a CSV of the same sheet has them. Empty if it has no mask.
  std::string spell(std::string_view digits) const;

  bool is_date = false;
  bool is_percent = false;     // It shows 0.1 as 10%.
  bool shows_percent = false;  // That, or a % that is only text: it shows 10 as 10%.
  size_t least_digits = 0;     // 0000-000000-000-0 shows the zero that a NIT has lost.
  std::string mask;            // Of a format that is only digits and text. A null character stands for each digit.
};

}  // namespace sudte::sheets
