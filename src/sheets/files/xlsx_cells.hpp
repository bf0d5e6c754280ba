#pragma once

#include <pugixml.hpp>

#include "sheets/files/grid.hpp"

namespace sudte::sheets {

// What a workbook's cells share: its texts, and the formats of its numbers.
class XlsxCells {
 public:
  // `is_stale` if the program that wrote the workbook did not compute its formulas.
  explicit XlsxCells(bool is_stale) : is_stale_(is_stale) {}

  void read_texts(pugi::xml_node table);
  void read_styles(pugi::xml_node styles);
  // With no column. Its text is empty if the cell is.
  Cell read(pugi::xml_node cell) const;

 private:
  struct Format {
    bool is_date = false;
    bool is_percent = false;
    size_t least_digits = 0;  // 0000-000000-000-0 shows the zero that a NIT has lost.
  };

  static Format format_of(std::string_view code);
  Cell number(std::string_view value, size_t style) const;

  bool is_stale_;
  std::vector<std::string> texts_;
  std::vector<Format> formats_;
};

}  // namespace sudte::sheets
