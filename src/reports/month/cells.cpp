#include "reports/month/cells.hpp"

#include "base/text.hpp"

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

std::string printed_identity(const books::Counterpart& party) {
  const std::string& nit = party.nit;
  if (!nit.empty()) return concat(nit.substr(0, 4), "-", nit.substr(4, 6), "-", nit.substr(10, 3), "-", nit.substr(13));
  return party.dui.empty() ? party.other_number : concat(party.dui.substr(0, 8), "-", party.dui.substr(8));
}

}  // namespace sudte::reports
