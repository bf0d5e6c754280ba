#include "reports/pdf/layout.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace sudte::reports {
namespace {

constexpr double kLabelGap = 5;

}  // namespace

Block facts_block(const Facts& facts, const FactStyle& style, double width) {
  Block block;
  for (const auto& [label, value] : facts) {
    const double top = block.height();
    // Lowered to the baseline of the value's larger letters.
    const double label_top = top + style.value.size - style.label.size;
    block.put(Block::text(label, style.label, style.label_width - kLabelGap), 0, label_top);
    block.put(Block::text(value, style.value, width - style.label_width), style.label_width, top);
    block.skip(1);
  }
  return block;
}

Block ledger_line(const Fact& fact, const Style& style, double width) {
  const double value_width = std::min(width_of(to_glyphs(fact.value), style), width * 0.7);
  Block line = Block::text(fact.label, style, width - value_width - kLabelGap);
  line.put(Block::text(fact.value, style, value_width, Align::kRight), width - value_width, 0);
  return line;
}

Block on_background(Block block, Color color, double width, double side_padding, double vertical_padding) {
  Block filled = Block::fill(color, width, block.height() + 2 * vertical_padding);
  filled.put(std::move(block), side_padding, vertical_padding);
  return filled;
}

Block banner(std::string_view text, const Style& style, Color background, double width) {
  constexpr double kSide = 6;
  Block block = on_background(Block::text(text, style, width - 2 * kSide, Align::kCenter), background, width, kSide, 3);
  block.skip(3);
  return block;
}

Box logo_box(const Bitmap& logo, double max_width, double max_height) {
  const auto width = static_cast<double>(logo.width);
  const auto height = static_cast<double>(logo.height);
  const double scale = std::min(max_width / width, max_height / height);
  return {0, 0, width * scale, height * scale};
}

std::string page_number_text(size_t index, size_t count) {
  return concat("Página ", std::to_string(index + 1), " de ", std::to_string(count));
}

}  // namespace sudte::reports
