#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/result.hpp"
#include "reports/pdf/block.hpp"
#include "reports/pdf/logo.hpp"

namespace sudte::reports {

struct Page {
  double width = 0;
  double height = 0;
  Block content;          // From the paper's corner.
  std::string watermark;  // Drawn large and pale, behind the content.
};

struct Pictures {
  std::string qr_text;
  std::optional<Bitmap> logo;
};

// The bytes of the PDF file. The title is ASCII.
[[nodiscard]] Result<std::string> paint(std::span<const Page> pages, const Pictures& pictures,
                                        const std::string& title);

}  // namespace sudte::reports
