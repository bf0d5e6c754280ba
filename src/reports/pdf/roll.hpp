#pragma once

#include <optional>
#include <string_view>

#include "reports/pdf/layout.hpp"

// What is printed on an 80 mm roll is made of these. A thermal printer has no greys, so all but the logo is black or
// white.
namespace sudte::reports::roll {

inline constexpr double kMillimeter = 72 / 25.4;
inline constexpr double kPaperWidth = 80 * kMillimeter;
// The heads of 80 mm printers cover 72 mm.
inline constexpr double kMargin = 4 * kMillimeter;
inline constexpr double kWidth = kPaperWidth - 2 * kMargin;

inline constexpr Style kBody{8};
inline constexpr Style kStrong{8, Weight::kBold};
inline constexpr Style kSmall{7};

Block centered(std::string_view text, const Style& style);
Block divider();
Block warning(std::string_view text);
// The logo and the name.
Block business_block(std::string_view name, const std::optional<Bitmap>& logo);
Block qr_block();
// As long as its body.
Page page_of(Block body);

}  // namespace sudte::reports::roll
