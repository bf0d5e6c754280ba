#pragma once

#include <optional>

#include "reports/pdf/logo.hpp"
#include "reports/slips/slip.hpp"

namespace sudte::reports {

// The bytes for a thermal printer, from its reset to its cut. `columns` is of its small font, B.
std::string escpos_of(const Slip& slip, const std::optional<Bitmap>& logo, size_t columns);

}  // namespace sudte::reports
