#include "reports/pdf/grid.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "reports/pdf/layout.hpp"

namespace sudte::reports {
namespace {

constexpr double kCellSize = 8;
constexpr double kSmallSize = 7;
constexpr double kCellPadding = 5;
constexpr double kRowPadding = 3.5;
constexpr double kWidestLabel = 72;
constexpr double kNarrowestNumber = 36;
constexpr double kNarrowestDescription = 150;

bool is_numeric(Role role) { return role == Role::kQuantity || role == Role::kPrice || role == Role::kAmount; }

}  // namespace

Grid::Grid(const Table& table, double width, GridColors colors) : table_(table), width_(width), colors_(colors) {
  double needed = 0;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    widths_.push_back(natural_width(column));
    needed += widths_.back() + 2 * kCellPadding;
  }
  if (needed > width) scale_ = width / needed;

  double left = kCellPadding * scale_;
  for (size_t column = 0; column < widths_.size(); ++column) {
    widths_[column] *= scale_;
    if (table.columns[column].role == Role::kDescription) widths_[column] += width - needed * scale_;
    lefts_.push_back(left);
    left += widths_[column] + 2 * kCellPadding * scale_;
  }
}

double Grid::natural_width(size_t column) const {
  const auto& [role, label] = table_.columns[column];
  if (role == Role::kDescription) return kNarrowestDescription;
  double widest = 0;
  for (const TableRow& row : table_.rows)
    widest = std::max(widest, width_of(to_glyphs(row.cells[column]), {kCellSize}));
  widest = is_numeric(role) ? std::max(widest, kNarrowestNumber) : std::min(widest, kWidestLabel);
  for (const std::string_view word : split(label, ' ')) {
    widest = std::max(widest, width_of(to_glyphs(word), {kSmallSize, Weight::kBold}));
  }
  return widest;
}

Block Grid::cell(size_t column, std::string_view text, const Style& style) const {
  return Block::text(text, style, widths_[column],
                     is_numeric(table_.columns[column].role) ? Align::kRight : Align::kLeft);
}

Block Grid::heading() const {
  const Style style{kSmallSize * scale_, Weight::kBold, kWhite};
  std::vector<Block> cells;
  double height = 0;
  for (size_t column = 0; column < widths_.size(); ++column) {
    cells.push_back(cell(column, table_.columns[column].label, style));
    height = std::max(height, cells.back().height());
  }
  Block labels;
  for (size_t column = 0; column < cells.size(); ++column) {
    const double top = (height - cells[column].height()) / 2;
    labels.put(std::move(cells[column]), lefts_[column], top);
  }
  return on_background(std::move(labels), colors_.heading, width_, 0, kRowPadding);
}

Block Grid::row_block(const TableRow& row) const {
  Block block;
  for (size_t column = 0; column < widths_.size(); ++column) {
    Block text = cell(column, row.cells[column], {kCellSize * scale_, Weight::kRegular, colors_.text});
    if (table_.columns[column].role == Role::kDescription) {
      text.stack(cell(column, row.details, {(kSmallSize - 0.5) * scale_, Weight::kRegular, colors_.details}));
    }
    block.put(std::move(text), lefts_[column], kRowPadding);
  }
  block.skip(kRowPadding);
  block.stack(Block::fill(colors_.rule, width_, 0.5));
  return block;
}

std::vector<Block> Grid::rows() const {
  std::vector<Block> blocks;
  blocks.reserve(table_.rows.size());
  for (const TableRow& row : table_.rows) blocks.push_back(row_block(row));
  return blocks;
}

}  // namespace sudte::reports
