#pragma once

#include "sheets/sales.hpp"

namespace sudte::sheets {

// A fault at each cell where the sale differs from what an earlier sheet said of it, or else at its `venta`.
// `earlier` is null if no sheet brought it. Each fault ends with `consequence`.
void report_changes(Table& table, const SheetSale& sale, const Json& earlier, std::string_view consequence);

}  // namespace sudte::sheets
