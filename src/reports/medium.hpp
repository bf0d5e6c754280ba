#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace sudte::reports {

enum class Paper { kLetter, kRoll80, kRoll58 };

constexpr int millimeters_of(Paper roll) { return roll == Paper::kRoll58 ? 58 : 80; }

// What something is printed on, and in which language: PDF, or ESC/POS for a roll.
struct Medium {
  bool is_escpos() const { return escpos_columns != 0; }

  // Each medium gives another name.
  std::string file_name(std::string_view stem) const {
    if (paper == Paper::kLetter) return concat(stem, ".pdf");
    return concat(stem, "-", std::to_string(millimeters_of(paper)), "mm", is_escpos() ? ".bin" : ".pdf");
  }

  Paper paper = Paper::kLetter;
  size_t escpos_columns = 0;  // Of the printer's small font. Zero for a PDF.
};

}  // namespace sudte::reports
