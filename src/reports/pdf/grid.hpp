#pragma once

#include <vector>

#include "reports/pdf/block.hpp"
#include "reports/pdf/content.hpp"

namespace sudte::reports {

struct GridColors {
  Color heading;  // The background of white letters.
  Color text;
  Color details;
  Color rule;
};

// A table's columns, each as wide as its widest number, so that none is ever wrapped or clipped. When they would crowd
// out the description, the whole table is set in smaller type.
class Grid {
 public:
  // The table must outlive the grid.
  Grid(const Table& table, double width, GridColors colors);

  Block heading() const;
  std::vector<Block> rows() const;

 private:
  double natural_width(size_t column) const;
  Block cell(size_t column, std::string_view text, const Style& style) const;
  Block row_block(const TableRow& row) const;

  const Table& table_;
  double width_;
  GridColors colors_;
  double scale_ = 1;
  std::vector<double> lefts_;   // Of each column's text.
  std::vector<double> widths_;  // Of each column's text.
};

}  // namespace sudte::reports
