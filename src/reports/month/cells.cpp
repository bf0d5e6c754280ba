#include "reports/month/cells.hpp"

#include "base/text.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::reports {

std::string inert_text(std::string_view text) {
  constexpr std::string_view kFormulaStarts = "=+-@";
  std::string inert;
  bool opens_cell = true;
  for (const char byte : text) {
    const char kept = static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    if (opens_cell && kFormulaStarts.find(kept) != std::string_view::npos) inert += '\'';
    inert += kept;
    if (kept != ' ' && kept != '"') opens_cell = kept == ',' || kept == ';';
  }
  return inert;
}

TaxIdKind tax_id_kind(const fiscal::Party& party) {
  const std::string& type = party.document_type;
  const std::string& number = party.document_number;
  if ((type != fiscal::kNit && type != fiscal::kDui) || !all_digits(number)) return TaxIdKind::kOther;
  if (number.size() == 9) return TaxIdKind::kDui;
  return number.size() == 14 ? TaxIdKind::kNit : TaxIdKind::kOther;
}

}  // namespace sudte::reports
