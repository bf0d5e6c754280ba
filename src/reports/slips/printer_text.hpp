#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sudte::reports {

// UTF-8 as code page 850, with a space for each control character and "?" for what the page lacks. So no byte of it can
// start a printer's command.
std::string printer_text(std::string_view text);

// The lines of printer_text(), broken at spaces, and inside a word that is wider than a line.
std::vector<std::string> printer_lines(std::string_view text, size_t columns);

}  // namespace sudte::reports
