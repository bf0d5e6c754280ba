#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// Lengths are in points.
namespace sudte::reports {

using Color = uint32_t;  // 0xRRGGBB.
constexpr Color kBlack = 0x000000;
constexpr Color kWhite = 0xFFFFFF;

enum class Weight { kRegular, kBold };

struct Style {
  double size = 8;
  Weight weight = Weight::kRegular;
  Color color = kBlack;
  double line_spacing = 1.35;

  double line_height() const { return size * line_spacing; }
};

// A character that the fonts can draw.
struct Glyph {
  uint8_t code_page = 0;  // An index into kCodePages.
  char code = 0;
  std::array<uint16_t, 2> widths{};  // By weight, in thousandths of the size.
};
using Glyphs = std::vector<Glyph>;

// One line of UTF-8. Accents are composed first, and a character that the fonts lack is spelt out, as in "[U+4E2D]".
Glyphs to_glyphs(std::string_view line);

double width_of(std::span<const Glyph> glyphs, const Style& style);

// Breaks UTF-8 text at its line ends, at spaces, and inside a word that is wider than a line. Drops blank lines.
std::vector<Glyphs> wrap(std::string_view text, const Style& style, double width);

}  // namespace sudte::reports
