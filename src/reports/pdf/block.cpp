#include "reports/pdf/block.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace sudte::reports {

Block Block::text(std::string_view text, const Style& style, double width, Align align) {
  Block block;
  for (Glyphs& line : wrap(text, style, width)) {
    Box box{0, block.height_, width_of(line, style), style.line_height()};
    if (align == Align::kCenter) box.left = (width - box.width) / 2;
    if (align == Align::kRight) box.left = width - box.width;
    block.pieces_.push_back({box, TextLine{std::move(line), style}});
    block.height_ = box.bottom();
  }
  return block;
}

Block Block::text_with_lead(std::string_view lead, std::string_view text, const Style& style, double width) {
  Style bold = style;
  bold.weight = Weight::kBold;
  const Glyphs whole_lead = to_glyphs(lead);
  const double widening = width_of(whole_lead, bold) - width_of(whole_lead, style);
  Block block = Block::text(concat(lead, " ", text), style, width - widening);
  if (lead.empty()) return block;

  auto& [box, ink] = block.pieces_.front();
  Glyphs& line = std::get<TextLine>(ink).glyphs;
  const auto lead_end = line.begin() + std::min(std::ssize(whole_lead), std::ssize(line));
  Glyphs in_bold(line.begin(), lead_end);
  line.erase(line.begin(), lead_end);
  const Box lead_box{0, 0, width_of(in_bold, bold), box.height};
  box = {lead_box.width, 0, width_of(line, style), box.height};
  block.pieces_.insert(block.pieces_.begin(), {lead_box, TextLine{std::move(in_bold), bold}});
  return block;
}

void Block::put(Block other, double left, double top) {
  for (Piece& piece : other.pieces_) {
    piece.box.left += left;
    piece.box.top += top;
    pieces_.push_back(std::move(piece));
  }
  height_ = std::max(height_, top + other.height_);
}

Block Block::cut(double room) {
  Block taken;
  taken.height_ = std::min(room, height_);
  double rise = height_;
  for (Piece& piece : std::exchange(pieces_, {})) {
    const bool fits = piece.box.bottom() <= room;
    if (!fits) rise = std::min(rise, piece.box.top);
    (fits ? taken.pieces_ : pieces_).push_back(std::move(piece));
  }
  for (Piece& piece : pieces_) piece.box.top -= rise;
  height_ -= rise;
  return taken;
}

}  // namespace sudte::reports
