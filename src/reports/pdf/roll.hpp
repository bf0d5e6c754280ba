#pragma once

#include "reports/pdf/layout.hpp"
#include "reports/slips/slip.hpp"

namespace sudte::reports {

// Each is as long as its content. A thermal printer has no greys, so all but the logo is black or white.
std::vector<Page> roll_pages(const Slip& slip, const std::optional<Bitmap>& logo, Paper paper);

}  // namespace sudte::reports
