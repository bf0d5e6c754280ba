#pragma once

#include "base/json.hpp"
#include "sheets/cells/habits.hpp"
#include "sheets/columns.hpp"
#include "sheets/files/grid.hpp"

namespace sudte::sheets {

// A dash or N/A, which people type for a cell that has nothing.
bool is_placeholder(const Cell& cell);
// That, a zero or a no: what a formula or a checkbox leaves in rows that are not in use.
bool is_idle(const Cell& cell);

// What the cell says, as the API spells the column's member. Reading the sale or the customer checks the rest.
// `is_nit_or_dui` is false where the row states another kind of identity document.
[[nodiscard]] Readable<Json> value_in(const Cell& cell, const Column& column, const Habits& habits, bool is_nit_or_dui);

}  // namespace sudte::sheets
