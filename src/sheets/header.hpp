#pragma once

#include <map>

#include "sheets/columns.hpp"
#include "sheets/files/grid.hpp"

namespace sudte::sheets {

// A file's table: its rows, and which of them names the columns.
struct HeadedGrid {
  const GridRow& header() const { return grid.rows[header_index]; }

  Grid grid;
  size_t header_index = 0;
  std::map<size_t, const Column*> columns;  // By their place in the sheet.
  std::vector<std::string> unread_sheets;   // The workbook's others that have something.
};

// From a CSV with any separator and encoding, or from the one sheet of an xlsx that has the layout's columns.
[[nodiscard]] Readable<HeadedGrid> find_table(std::string_view bytes, const Layout& layout);

// The first name of each required column that it lacks.
std::vector<std::string_view> missing_columns(const HeadedGrid& table, const Layout& layout);
bool is_heading_of(const Column& column, std::string_view key);

}  // namespace sudte::sheets
