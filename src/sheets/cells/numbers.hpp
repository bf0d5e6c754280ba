#pragma once

#include "base/decimal.hpp"
#include "sheets/cells/habits.hpp"
#include "sheets/files/grid.hpp"

namespace sudte::sheets {

// 1234.5, 1.234,50, $1,234.50, 1 234,5. It is never guessed whether 1,250 is more than a thousand.
[[nodiscard]] Readable<Decimal> number_in(const Cell& cell, const Habits& habits);
void learn_from_number(const Cell& cell, Habits& habits);

// A code, a telephone or an id, which a spreadsheet may have taken for a number. It refuses one that has lost digits.
[[nodiscard]] Readable<std::string> code_in(const Cell& cell);
// Likewise, and a NIT or a DUI gets its leading zeros back.
[[nodiscard]] Readable<std::string> nit_or_dui_in(const Cell& cell);

}  // namespace sudte::sheets
