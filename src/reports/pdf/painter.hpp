#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/result.hpp"
#include "reports/pdf/block.hpp"
#include "reports/pdf/haru.hpp"
#include "reports/pdf/logo.hpp"

namespace sudte::reports {

struct Page {
  double width = 0;
  double height = 0;
  Block content;          // From the paper's corner.
  std::string watermark;  // Drawn large and pale, behind the content.
};

// The bytes of the PDF file. The title is ASCII.
[[nodiscard]] Result<std::string> paint(std::span<const Page> pages, const std::optional<Bitmap>& logo,
                                        const std::string& title);

// The steps of paint(), for a PDF that is made a page at a time and has no logo.
void describe(const HaruDocument& pdf, const std::string& title);
HPDF_Page paint_page(const HaruDocument& pdf, const Page& page);

}  // namespace sudte::reports
