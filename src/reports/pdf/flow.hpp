#pragma once

#include <utility>
#include <vector>

#include "reports/pdf/block.hpp"

namespace sudte::reports {

// Stacks blocks into pages. Every head must leave most of a page free.
class Flow {
 public:
  // `head` opens each page after the first.
  Flow(double page_height, Block head) : page_height_(page_height), head_(std::move(head)), pages_(1) {}

  // A short block that does not fit goes whole to the next page. A long one is cut between lines.
  void add(Block block);
  // The heading stays with the first row, and is repeated on each page that the rows reach.
  void add_table(const Block& heading, std::vector<Block> rows);

  std::vector<Block> pages() && { return std::move(pages_); }

 private:
  double room() const { return page_height_ - pages_.back().height(); }
  // The room without which the block starts on the next page.
  static double room_to_start(const Block& block);
  void turn_page();

  double page_height_;
  Block head_;
  Block table_heading_;
  std::vector<Block> pages_;
};

}  // namespace sudte::reports
