#include "reports/slips/printer_text.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace sudte::reports {

std::string printer_text(std::string_view text) {
  std::string bytes = spelled_in_cp850(text);
  const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
  std::ranges::replace_if(bytes, is_control, '?');
  return bytes;
}

std::vector<std::string> printer_lines(std::string_view text, size_t columns) {
  const std::string bytes = printer_text(text);
  std::vector<std::string> lines;
  for (std::string_view rest = trimmed(bytes); !rest.empty();) {
    const size_t size = rest.size() <= columns ? rest.size() : std::min(rest.rfind(' ', columns), columns);
    lines.emplace_back(trimmed(rest.substr(0, size)));
    rest = trimmed(rest.substr(size));
  }
  return lines;
}

}  // namespace sudte::reports
