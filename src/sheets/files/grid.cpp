#include "sheets/files/grid.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sudte::sheets {

Readable<void> Grid::add_row(GridRow row) {
  constexpr size_t kRoomForTitles = 50;
  if (row.cells.empty()) return {};
  if (rows.size() == kMostRows + kRoomForTitles) return fail(std::string(kTooManyRows));
  rows.push_back(std::move(row));
  return {};
}

Readable<void> Allowance::take(size_t cells, size_t bytes) {
  constexpr size_t kMostCells = 500'000;
  constexpr size_t kMostBytes = size_t{16} << 20U;
  cells_ += cells;
  bytes_ += bytes;
  if (cells_ <= kMostCells && bytes_ <= kMostBytes) return {};
  return fail("El archivo tiene más de 500,000 celdas o de 16 MB de texto. Divídalo, o quite las hojas que sobran.");
}

std::string_view bare(std::string_view text) {
  for (size_t before = 0; before != text.size();) {
    before = text.size();
    text = trimmed(text);
    for (const std::string_view space : {"\u00A0", "\u202F", "\u200B", "\uFEFF"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string cited(std::string_view text) {
  constexpr size_t kLongestBytes = 60;
  std::string shown(text.substr(0, kLongestBytes));
  while (!is_utf8(shown)) shown.pop_back();
  std::ranges::replace_if(shown, [](unsigned char c) { return c < ' '; }, ' ');
  return concat("«", shown, shown.size() < text.size() ? "…»" : "»");
}

std::string column_letters(size_t column) {
  constexpr size_t kLetters = 26;
  const char last = static_cast<char>('A' + column % kLetters);
  return (column < kLetters ? std::string() : column_letters(column / kLetters - 1)) + last;
}

}  // namespace sudte::sheets
