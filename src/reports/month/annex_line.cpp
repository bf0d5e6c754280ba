#include "reports/month/annex_line.hpp"

#include <algorithm>
#include <utility>

#include "reports/tables/inert_text.hpp"

namespace sudte::reports {
namespace {

// MH's upload knows no quoting, so what would need it has to go. Its own template deletes a semicolon too.
std::string annex_text(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ';' || letter == '"'; });
  return inert_text(text, ";");
}

}  // namespace

std::string annex_line(std::initializer_list<AnnexCell> cells) {
  std::string line;
  const char* separator = "";
  for (const AnnexCell& cell : cells) {
    line += std::exchange(separator, ";");
    line += cell.is_number ? cell.text : annex_text(cell.text);
  }
  return line + "\r\n";
}

std::string without_hyphens(std::string_view code) {
  std::string bare(code);
  std::erase(bare, '-');
  return bare;
}

}  // namespace sudte::reports
