#include "reports/pdf/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <unordered_map>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "reports/pdf/haru.hpp"

namespace sudte::reports {
namespace {

// Widths are compared after sums of fractions, and a text must fit the column that was measured for it.
constexpr double kWidthTolerance = 0.01;
constexpr utf8proc_int32_t kReplacementCharacter = 0xFFFD;

using Repertoire = std::unordered_map<utf8proc_int32_t, Glyph>;

// A character that several code pages have is drawn from the first.
Repertoire read_repertoire() {
  const HaruDocument pdf;
  HPDF_FontDef regular = pdf.face(Weight::kRegular);
  HPDF_FontDef bold = pdf.face(Weight::kBold);
  Repertoire repertoire;
  for (size_t page = 0; page < kCodePages.size(); ++page) {
    HPDF_Encoder encoder = HPDF_GetEncoder(pdf.get(), kCodePages[page]);
    for (HPDF_UINT16 code = ' '; code <= UINT8_MAX; ++code) {
      const HPDF_UNICODE character = HPDF_Encoder_GetUnicode(encoder, code);
      if (character < ' ' || HPDF_TTFontDef_GetGlyphid(regular, character) == 0) continue;
      const auto width = [character](HPDF_FontDef face) {
        return static_cast<uint16_t>(HPDF_TTFontDef_GetCharWidth(face, character));
      };
      repertoire.emplace(character,
                         Glyph{static_cast<uint8_t>(page), static_cast<char>(code), {width(regular), width(bold)}});
    }
  }
  return repertoire;
}

void append_glyph(Glyphs& glyphs, utf8proc_int32_t character) {
  static const Repertoire repertoire = read_repertoire();
  const bool is_blank = character == '\t' || character == '\r' || utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
  if (const auto found = repertoire.find(is_blank ? ' ' : character); found != repertoire.end()) {
    glyphs.push_back(found->second);
    return;
  }
  std::array<char, 16> spelling{};
  std::snprintf(spelling.data(), spelling.size(), "[U+%04X]", static_cast<unsigned>(character));
  for (const char letter : std::string_view(spelling.data())) glyphs.push_back(repertoire.at(letter));
}

bool is_space(const Glyph& glyph) { return glyph.code == ' '; }

std::span<const Glyph> without_outer_spaces(std::span<const Glyph> glyphs) {
  while (!glyphs.empty() && is_space(glyphs.front())) glyphs = glyphs.subspan(1);
  while (!glyphs.empty() && is_space(glyphs.back())) glyphs = glyphs.first(glyphs.size() - 1);
  return glyphs;
}

// How much of a paragraph goes on its first line: at least one glyph.
size_t first_line_size(std::span<const Glyph> paragraph, const Style& style, double width) {
  size_t last_space = 0;
  double used = 0;
  for (size_t at = 0; at < paragraph.size(); ++at) {
    if (is_space(paragraph[at])) last_space = at;
    used += width_of(paragraph.subspan(at, 1), style);
    if (used > width + kWidthTolerance) return last_space > 0 ? last_space : std::max<size_t>(at, 1);
  }
  return paragraph.size();
}

}  // namespace

Glyphs to_glyphs(std::string_view line) {
  Glyphs glyphs;
  if (line.empty()) return glyphs;
  utf8proc_uint8_t* composed = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(as_bytes(line), std::ssize(line), &composed, UTF8PROC_COMPOSE);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(composed, &std::free);
  if (size < 0) append_glyph(glyphs, kReplacementCharacter);
  for (utf8proc_ssize_t at = 0; at < size;) {
    utf8proc_int32_t character = 0;
    at += utf8proc_iterate(composed + at, size - at, &character);
    append_glyph(glyphs, character);
  }
  return glyphs;
}

double width_of(std::span<const Glyph> glyphs, const Style& style) {
  double thousandths = 0;
  for (const Glyph& glyph : glyphs) thousandths += glyph.widths[static_cast<size_t>(style.weight)];
  return thousandths * style.size / 1000;
}

std::vector<Glyphs> wrap(std::string_view text, const Style& style, double width) {
  std::vector<Glyphs> lines;
  for (const std::string_view paragraph : split(text, '\n')) {
    const Glyphs glyphs = to_glyphs(paragraph);
    for (auto rest = without_outer_spaces(glyphs); !rest.empty();) {
      const size_t size = first_line_size(rest, style, width);
      const auto line = without_outer_spaces(rest.first(size));
      lines.emplace_back(line.begin(), line.end());
      rest = without_outer_spaces(rest.subspan(size));
    }
  }
  return lines;
}

}  // namespace sudte::reports
