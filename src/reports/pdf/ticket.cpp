#include <utility>

#include "base/text.hpp"
#include "reports/pdf/flow.hpp"
#include "reports/pdf/roll.hpp"

namespace sudte::reports {
namespace roll {
namespace {

// With its margins and page number, a page stays under a metre, which printer drivers take.
constexpr double kLongestBody = 980 * kMillimeter;
constexpr double kIndent = 8;

Block section(const Panel& panel) {
  Block block = divider();
  block.stack(Block::text(panel.title, kStrong, kWidth));
  for (const auto& [label, value] : panel.facts) {
    block.stack(Block::text(concat(label, panel.is_list ? " · " : ": ", value), kBody, kWidth));
  }
  return block;
}

Block title_block(const Content& content) {
  Block block = centered(content.kind, kSmall);
  block.stack(centered(content.title, {11, Weight::kBold}));
  block.skip(3);
  for (const Notice notice : content.notices) block.stack(warning(notice_text(notice)));
  return block;
}

Block masthead(const Content& content, const std::optional<Bitmap>& logo) {
  Block block = business_block(content.business, logo);
  block.stack(divider());
  block.stack(title_block(content));
  for (const auto& [label, value] : content.identifiers) {
    block.stack(centered(label, kSmall));
    block.stack(centered(value, {7.5, Weight::kBold}));
  }
  return block;
}

// "2 Unidad × 5.65" where the table has such columns, and then a line for each of the others.
Block item_block(const Table& table, const TableRow& row) {
  std::string number;
  std::string description;
  std::vector<std::string> reckoning;
  Block figures;
  for (size_t column = 0; column < row.cells.size(); ++column) {
    const auto& [role, label] = table.columns[column];
    const std::string& cell = row.cells[column];
    if (role == Role::kIndex) {
      number = cell;
    } else if (role == Role::kDescription) {
      description = cell;
    } else if (role == Role::kQuantity || role == Role::kUnit) {
      reckoning.push_back(cell);
    } else if (role == Role::kPrice) {
      reckoning.push_back("× " + cell);
    } else if (role == Role::kLabel || cell != "0.00") {
      figures.stack(ledger_line({std::string(label), cell}, kBody, kWidth - kIndent));
    }
  }
  Block block = Block::text(concat(number, ". ", description), kStrong, kWidth);
  block.stack(Block::text(row.details, kSmall, kWidth - kIndent), kIndent);
  block.stack(Block::text(joined(reckoning, " "), kBody, kWidth - kIndent), kIndent);
  block.stack(std::move(figures), kIndent);
  block.skip(3);
  return block;
}

Block totals_block(const Facts& totals) {
  Block block = divider();
  for (const Fact& total : std::span(totals).first(totals.size() - 1)) block.stack(ledger_line(total, kBody, kWidth));
  block.skip(3);
  block.stack(ledger_line(totals.back(), {11, Weight::kBold}, kWidth));
  return block;
}

Block verification_block() {
  Block block = qr_block();
  block.stack(centered("Consulte este documento en el Ministerio de Hacienda", kSmall));
  return block;
}

std::vector<Block> bodies(const Content& content, const std::optional<Bitmap>& logo) {
  Block running_head = title_block(content);
  running_head.stack(centered(content.generation_code, kSmall));
  Flow flow(kLongestBody, std::move(running_head));
  flow.add(masthead(content, logo));
  flow.add(section({.facts = content.issuance}));
  for (const Panel& panel : content.parties) flow.add(section(panel));
  for (const Panel& panel : content.references) flow.add(section(panel));
  if (!content.unused_references.empty()) flow.add(section({.facts = content.unused_references}));

  std::vector<Block> items;
  items.reserve(content.table.rows.size());
  for (const TableRow& row : content.table.rows) items.push_back(item_block(content.table, row));
  flow.add_table(divider(), std::move(items));

  if (!content.totals.empty()) flow.add(totals_block(content.totals));
  if (!content.remarks.empty()) flow.add(section({.facts = content.remarks}));
  for (const Panel& panel : content.closing) flow.add(section(panel));
  flow.add(verification_block());
  return std::move(flow).pages();
}

}  // namespace
}  // namespace roll

std::vector<Page> ticket_pages(const Content& content, const std::optional<Bitmap>& logo) {
  std::vector<Block> bodies = roll::bodies(content, logo);
  std::vector<Page> pages;
  for (size_t index = 0; index < bodies.size(); ++index) {
    Block& body = bodies[index];
    if (bodies.size() > 1) body.stack(roll::centered(page_number_text(index, bodies.size()), roll::kSmall));
    pages.push_back(roll::page_of(std::move(body)));
  }
  return pages;
}

}  // namespace sudte::reports
