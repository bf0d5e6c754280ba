#include "reports/pdf/roll.hpp"

#include <utility>

namespace sudte::reports::roll {

Block centered(std::string_view text, const Style& style) { return Block::text(text, style, kWidth, Align::kCenter); }

Block divider() {
  Block block;
  block.skip(4);
  block.stack(Block::fill(kBlack, kWidth, 0.6));
  block.skip(4);
  return block;
}

Block warning(std::string_view text) { return banner(text, {9, Weight::kBold, kWhite}, kBlack, kWidth); }

Block business_block(std::string_view name, const std::optional<Bitmap>& logo) {
  Block block;
  if (logo) {
    const Box box = logo_box(*logo, 150, 56);
    block.stack(Block({box, Picture::kLogo}), (kWidth - box.width) / 2);
    block.skip(4);
  }
  block.stack(centered(name, {13, Weight::kBold}));
  return block;
}

Block qr_block() {
  constexpr double kSide = 136;
  Block block = divider();
  block.stack(Block({{0, 0, kSide, kSide}, Picture::kQr}), (kWidth - kSide) / 2);
  return block;
}

Page page_of(Block body) {
  Page page{.width = kPaperWidth, .height = body.height() + 2 * kMargin};
  page.content.put(std::move(body), kMargin, kMargin);
  return page;
}

}  // namespace sudte::reports::roll
