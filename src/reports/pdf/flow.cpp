#include "reports/pdf/flow.hpp"

namespace sudte::reports {
namespace {

constexpr double kTallestUncutBlock = 280;
constexpr double kShortestCut = 60;

}  // namespace

void Flow::add(Block block) {
  if (room() < room_to_start(block)) turn_page();
  while (block.height() > room()) {
    pages_.back().stack(block.cut(room()));
    if (block.pieces().empty()) return;
    turn_page();
  }
  pages_.back().stack(std::move(block));
}

void Flow::add_table(const Block& heading, std::vector<Block> rows) {
  if (rows.empty()) return;
  if (room() < heading.height() + room_to_start(rows.front())) turn_page();
  pages_.back().stack(heading);
  table_heading_ = heading;
  for (Block& row : rows) add(std::move(row));
  table_heading_ = {};
}

double Flow::room_to_start(const Block& block) {
  return block.height() > kTallestUncutBlock ? kShortestCut : block.height();
}

void Flow::turn_page() {
  pages_.push_back(head_);
  pages_.back().stack(table_heading_);
}

}  // namespace sudte::reports
