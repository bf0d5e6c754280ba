#include "reports/tables/inert_text.hpp"

namespace sudte::reports {

std::string inert_text(std::string_view text, std::string_view separators) {
  constexpr std::string_view kFormulaStarts = "=+-@";
  std::string inert;
  bool opens_cell = true;
  for (const char byte : text) {
    const char kept = static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    if (opens_cell && kFormulaStarts.find(kept) != std::string_view::npos) inert += '\'';
    inert += kept;
    if (kept != ' ' && kept != '"') opens_cell = separators.find(kept) != std::string_view::npos;
  }
  return inert;
}

}  // namespace sudte::reports
