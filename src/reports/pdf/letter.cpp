#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "reports/pdf/flow.hpp"
#include "reports/pdf/grid.hpp"
#include "reports/pdf/layout.hpp"

namespace sudte::reports {
namespace letter {
namespace {

constexpr double kPaperWidth = 612;
constexpr double kPaperHeight = 792;
constexpr double kMargin = 36;
constexpr double kWidth = kPaperWidth - 2 * kMargin;
constexpr double kFooterTop = kPaperHeight - 40;
constexpr double kGap = 10;
constexpr double kGutter = 20;
constexpr double kHalf = (kWidth - kGutter) / 2;
constexpr double kTotalsWidth = 230;
constexpr double kQrSide = 112;

constexpr Color kAccent = 0x17365D;
constexpr Color kInk = 0x1A202C;
constexpr Color kMuted = 0x5A6575;
constexpr Color kRule = 0xD3D9E2;
constexpr Color kAlarm = 0xB42318;
constexpr Color kWarningInk = 0x7A4100;
constexpr Color kWarningBackground = 0xFFEFC7;

constexpr Style kBody{8, Weight::kRegular, kInk};
constexpr Style kLabel{7.5, Weight::kRegular, kMuted};
constexpr FactStyle kWideFacts{kLabel, kBody, 120};
constexpr FactStyle kNarrowFacts{kLabel, kBody, 78};

Block notice_banners(const Content& content) {
  Block block;
  for (const Notice notice : content.notices) {
    const bool is_alarm = notice == Notice::kInvalidated;
    block.stack(banner(notice_text(notice), {10, Weight::kBold, is_alarm ? kWhite : kWarningInk},
                       is_alarm ? kAlarm : kWarningBackground, kWidth));
  }
  return block;
}

Block masthead(const Content& content, const std::optional<Bitmap>& logo) {
  Block brand;
  if (logo) {
    brand.stack(Block({logo_box(*logo, 170, 52), Logo{}}));
    brand.skip(4);
  }
  const bool name_leads = !logo && character_count(content.business) <= 60;
  brand.stack(Block::text(content.business, {name_leads ? 17.0 : 10.0, Weight::kBold, kInk}, kHalf));

  Block title = Block::text(content.kind, {8, Weight::kBold, kMuted}, kHalf, Align::kRight);
  title.stack(Block::text(content.title, {16, Weight::kBold, kAccent}, kHalf, Align::kRight));

  const double height = std::max(brand.height(), title.height());
  const double brand_top = height - brand.height();
  const double title_top = height - title.height();
  Block block;
  block.put(std::move(brand), 0, brand_top);
  block.put(std::move(title), kHalf + kGutter, title_top);
  block.skip(6);
  block.stack(Block::fill(kAccent, kWidth, 2));
  block.skip(6);
  block.stack(notice_banners(content));
  return block;
}

Block running_head(const Content& content) {
  constexpr Style kStyle{9, Weight::kBold, kAccent};
  // One line only: a head that grew with the name could leave no room for the body.
  Block block = ledger_line({content.business, std::string(content.title)}, kStyle, kWidth).cut(kStyle.line_height());
  block.skip(6);
  block.stack(notice_banners(content));
  return block;
}

Block identification(const Content& content) {
  constexpr double kFactsWidth = kWidth - kQrSide;
  Block facts =
      facts_block(content.identifiers, {kLabel, {8.5, Weight::kBold, kInk}, kWideFacts.label_width}, kFactsWidth);
  facts.stack(facts_block(content.issuance, kWideFacts, kFactsWidth));
  Block block;
  block.put(std::move(facts), 0, 6);
  // The code's own blank border may lie in the margin.
  block.put(Block({{0, 0, kQrSide, kQrSide}, QrCode::of(content.verification_url)}), kFactsWidth + 8, 0);
  return block;
}

Block panel_block(const Panel& panel, const FactStyle& style, double width) {
  Block block;
  block.skip(kGap - 2);
  block.stack(Block::text(panel.title, {9, Weight::kBold, kAccent}, width));
  block.skip(1);
  block.stack(Block::fill(kRule, width, 0.75));
  block.skip(4);
  block.stack(facts_block(panel.facts, style, width));
  return block;
}

Block parties_block(const Content& content) {
  Block block;
  double left = 0;
  for (const Panel& party : content.parties) {
    block.put(panel_block(party, kNarrowFacts, kHalf), left, 0);
    left += kHalf + kGutter;
  }
  return block;
}

Block unused_references(const Content& content) {
  Block block;
  double left = 0;
  for (const auto& [label, value] : content.unused_references) {
    block.put(Block::text(concat(label, ": ", value), kLabel, kWidth / 4), left, kGap - 4);
    left += kWidth / 4;
  }
  block.skip(kGap - 2);
  return block;
}

Block summary_block(const Content& content) {
  constexpr double kPadding = 5;
  constexpr double kLineWidth = kTotalsWidth - 2 * kPadding;
  Block totals;
  for (const Fact& total : std::span(content.totals).first(content.totals.size() - 1)) {
    totals.stack(ledger_line(total, kBody, kLineWidth), kPadding);
    totals.skip(2.5);
  }
  totals.skip(2);
  totals.stack(on_background(ledger_line(content.totals.back(), {11, Weight::kBold, kWhite}, kLineWidth), kAccent,
                             kTotalsWidth, kPadding, kPadding));
  Block block;
  block.put(facts_block(content.remarks, {kLabel, kBody, 100}, kWidth - kTotalsWidth - kGutter), 0, kGap);
  block.put(std::move(totals), kWidth - kTotalsWidth, kGap);
  return block;
}

Block footer(const Content& content, size_t index, size_t count) {
  Block block = Block::fill(kRule, kWidth, 0.5);
  block.skip(4);
  block.stack(ledger_line({concat("Versión legible de ", content.generation_code), page_number_text(index, count)},
                          {7, Weight::kRegular, kMuted}, kWidth));
  return block;
}

std::vector<Block> bodies(const Content& content, const std::optional<Bitmap>& logo) {
  Flow flow(kFooterTop - kGap - kMargin, running_head(content));
  flow.add(masthead(content, logo));
  flow.add(identification(content));
  flow.add(parties_block(content));
  for (const Panel& panel : content.references) flow.add(panel_block(panel, kWideFacts, kWidth));
  if (!content.table.rows.empty()) {
    flow.add(unused_references(content));
    const Grid grid(content.table, kWidth, {.heading = kAccent, .text = kInk, .details = kMuted, .rule = kRule});
    flow.add_table(grid.heading(), grid.rows());
  }
  if (!content.totals.empty()) flow.add(summary_block(content));
  for (const Panel& panel : content.closing) flow.add(panel_block(panel, kWideFacts, kWidth));
  return std::move(flow).pages();
}

}  // namespace
}  // namespace letter

std::vector<Page> letter_pages(const Content& content, const std::optional<Bitmap>& logo) {
  const bool invalidated = std::ranges::count(content.notices, Notice::kInvalidated) > 0;
  std::vector<Block> bodies = letter::bodies(content, logo);
  std::vector<Page> pages;
  for (size_t index = 0; index < bodies.size(); ++index) {
    Page page{
        .width = letter::kPaperWidth, .height = letter::kPaperHeight, .watermark = invalidated ? "INVALIDADO" : ""};
    page.content.put(std::move(bodies[index]), letter::kMargin, letter::kMargin);
    page.content.put(letter::footer(content, index, bodies.size()), letter::kMargin, letter::kFooterTop);
    pages.push_back(std::move(page));
  }
  return pages;
}

}  // namespace sudte::reports
