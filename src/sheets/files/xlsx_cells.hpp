#pragma once

#include <map>
#include <pugixml.hpp>

#include "sheets/files/grid.hpp"
#include "sheets/files/number_format.hpp"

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
  Cell number(std::string_view value, size_t style) const;

  bool is_stale_;
  std::vector<std::string> texts_;
  std::vector<unsigned> format_ids_;  // Of each style.
  std::map<unsigned, NumberFormat> own_formats_;
};

}  // namespace sudte::sheets
