#include "reports/month/cells.hpp"

#include "base/text.hpp"
#include "fiscal/dte.hpp"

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

TaxIdKind customer_id_kind(const Json& dte) {
  const std::string type = fiscal::customer_document_type_of(dte);
  const std::string& number = fiscal::customer_number_of(dte);
  if ((type != "36" && type != "13") || !all_digits(number)) return TaxIdKind::kOther;
  if (number.size() == 9) return TaxIdKind::kDui;
  return number.size() == 14 ? TaxIdKind::kNit : TaxIdKind::kOther;
}

}  // namespace sudte::reports
