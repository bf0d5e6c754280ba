#pragma once

#include "sheets/cells/habits.hpp"
#include "sheets/files/grid.hpp"

namespace sudte::sheets {

// "2026-12-25", or RFC 3339 if the cell has a time of day. The day comes before the month, and a date is refused if
// there is reason to think that it does not.
[[nodiscard]] Readable<std::string> date_in(const Cell& cell, const Habits& habits);
void learn_from_date(const Cell& cell, Habits& habits);

}  // namespace sudte::sheets
