#pragma once

#include "sheets/header.hpp"
#include "sheets/remarks.hpp"

// Which rows and columns of a table are its data.
namespace sudte::sheets {

// Remarks on each column that is missing, repeated or unknown, and on the sheets that are not read.
void check_columns(const HeadedGrid& table, const Layout& layout, Remarks& remarks);
// Leaves out totals and repeated headers; and, with a fault, rows that are hidden, have shifted cells or
// are sales above the header.
std::vector<const GridRow*> data_rows(const HeadedGrid& table, const Layout& layout, Remarks& remarks);

}  // namespace sudte::sheets
