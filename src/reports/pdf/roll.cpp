#include "reports/pdf/roll.hpp"

#include <utility>

#include "reports/pdf/flow.hpp"

namespace sudte::reports {
namespace roll {
namespace {

constexpr double kMillimeter = 72 / 25.4;
constexpr double kVerticalMargin = 1.5 * kMillimeter;
// With its margins and page number, a page stays under a metre, which printer drivers take.
constexpr double kLongestBody = 980 * kMillimeter;
// A module of a QR code is four whole dots of a printer of 203 dots an inch.
constexpr double kModule = 4 * 72 / 203.0;

// The letters are as tall as those of a printer's own small font.
Style style_of(Slip::Emphasis emphasis) {
  using enum Slip::Emphasis;
  return {emphasis == kLarge ? 10 : 6.5, emphasis == kNone ? Weight::kRegular : Weight::kBold, kBlack, 1.2};
}

// Lays out each kind of part.
class Roll {
 public:
  // The heads of the printers cover 72 mm of 80, and 48 mm of 58.
  explicit Roll(Paper paper)
      : paper_width_(millimeters_of(paper) * kMillimeter), width_((paper == Paper::kRoll80 ? 72 : 48) * kMillimeter) {}

  Block operator()(const Slip::Centered& part) const {
    return Block::text(part.text, style_of(part.emphasis), width_, Align::kCenter);
  }

  Block operator()(const Slip::Warning& part) const {
    Style style = style_of(Slip::Emphasis::kStrong);
    style.color = kWhite;
    return spaced(on_background(Block::text(part.text, style, width_ - 4, Align::kCenter), kBlack, width_, 2, 1), 1);
  }

  Block operator()(const Slip::Paragraph& part) const {
    Block block = Block::text_with_lead(part.lead, part.text, style_of({}), width_);
    return part.lead.empty() ? block : spaced(std::move(block), 0.75);
  }

  Block operator()(const Slip::Amount& part) const {
    return ledger_line({part.label, part.value}, style_of(part.emphasis), width_);
  }

  Block operator()(Slip::Divider /*part*/) const { return spaced(Block::fill(kBlack, width_, 0.5), 1.5); }

  // Side by side, with less error correction if only that makes them fit. Otherwise one below the other.
  Block operator()(const Slip::Links& links) const {
    for (const auto correction : {QrCode::Correction::kMedium, QrCode::Correction::kLow}) {
      if (std::optional<Block> row = row_of(links, correction)) return std::move(*row);
    }
    Block column;
    for (const Slip::Link& link : links) column.stack(captioned(link, QrCode::of(link.url), width_));
    return column;
  }

  Block logo_block(const Bitmap& logo) const {
    const Box box = logo_box(logo, width_ * 3 / 4, 15 * kMillimeter);
    Block block;
    block.stack(Block({box, Logo{}}), (width_ - box.width) / 2);
    return spaced(std::move(block), 1);
  }

  Page page_of(Block body) const {
    Page page{.width = paper_width_, .height = body.height() + 2 * kVerticalMargin};
    page.content.put(std::move(body), (paper_width_ - width_) / 2, kVerticalMargin);
    return page;
  }

 private:
  static Block spaced(Block inner, double gap) {
    Block block;
    block.put(std::move(inner), 0, gap);
    block.skip(gap);
    return block;
  }

  static Block captioned(const Slip::Link& link, QrCode code, double width) {
    const double side = code.width_with_border() * kModule;
    Block block;
    block.skip(2);
    block.stack(Block::text(link.caption, style_of({}), width, Align::kCenter));
    block.stack(Block({{0, 0, side, side}, std::move(code)}), (width - side) / 2);
    return block;
  }

  // The outer borders of the codes may lie in the margins.
  std::optional<Block> row_of(const Slip::Links& links, QrCode::Correction correction) const {
    const double overhang = QrCode::kQuietModules * kModule;
    const double cell = (width_ + 2 * overhang) / static_cast<double>(links.size());
    Block row;
    double left = -overhang;
    for (const Slip::Link& link : links) {
      QrCode code = QrCode::of(link.url, correction);
      if (code.width_with_border() * kModule > cell) return std::nullopt;
      row.put(captioned(link, std::move(code), cell), std::exchange(left, left + cell), 0);
    }
    return row;
  }

  double paper_width_;
  double width_;
};

}  // namespace
}  // namespace roll

std::vector<Page> roll_pages(const Slip& slip, const std::optional<Bitmap>& logo, Paper paper) {
  const roll::Roll roll(paper);
  Block running_head;
  for (const Slip::Part& part : slip.running_head) running_head.stack(std::visit(roll, part));
  Flow flow(roll::kLongestBody, std::move(running_head));
  if (logo) flow.add(roll.logo_block(*logo));
  for (const Slip::Part& part : slip.parts) flow.add(std::visit(roll, part));

  std::vector<Block> bodies = std::move(flow).pages();
  std::vector<Page> pages;
  for (size_t index = 0; index < bodies.size(); ++index) {
    if (bodies.size() > 1) bodies[index].stack(roll(Slip::Centered{page_number_text(index, bodies.size())}));
    pages.push_back(roll.page_of(std::move(bodies[index])));
  }
  return pages;
}

}  // namespace sudte::reports
