#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reports/pdf/block.hpp"
#include "reports/pdf/content.hpp"
#include "reports/pdf/painter.hpp"

namespace sudte::reports {

std::vector<Page> letter_pages(const Content& content, const std::optional<Bitmap>& logo);

// The parts that both papers are made of.

struct FactStyle {
  Style label;
  Style value;
  double label_width = 0;
};

// Labels in one column, and values in the next.
Block facts_block(const Facts& facts, const FactStyle& style, double width);
// The label wraps in the room that the value, at the right edge, leaves it.
Block ledger_line(const Fact& fact, const Style& style, double width);
Block on_background(Block block, Color color, double width, double side_padding, double vertical_padding);
Block banner(std::string_view text, const Style& style, Color background, double width);
// As large as fits the frame, in proportion.
Box logo_box(const Bitmap& logo, double max_width, double max_height);
std::string page_number_text(size_t index, size_t count);

}  // namespace sudte::reports
