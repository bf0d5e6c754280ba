#include "fiscal/rules/sections.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

bool holds_oversized_figure(const Json& value) {
  constexpr size_t kDigitsOfLargest = 11;
  if (value.is_number()) {
    const std::string& text = value.text();
    if (std::min(text.find('.'), text.size()) < kDigitsOfLargest) return false;
    const auto figure = Decimal::parse(text);
    return !figure || figure->abs() > kMaxAmount;
  }
  if (value.is_array()) return std::ranges::any_of(value.elements(), holds_oversized_figure);
  return value.is_object() && std::ranges::any_of(value.members(), holds_oversized_figure, &Json::Member::second);
}

std::string_view associated_document_fault(const Json& entry) {
  const int64_t code = entry["codDocAsociado"].integer();
  if (code == kDoctor && entry["medico"].is_null()) {
    return "El código 3 exige los datos del médico, y solo aplica a facturas y créditos fiscales.";
  }
  if (code == kTransport && entry["modoTransp"].is_null()) {
    return "El código 4 exige el modo de transporte, y solo aplica a facturas de exportación.";
  }
  if (code != kDoctor && code != kTransport &&
      (entry["descDocumento"].is_null() || entry["detalleDocumento"].is_null())) {
    return "Faltan la identificación o la descripción del documento asociado.";
  }
  return {};
}

void check_associated_documents(const SaleInput& input, const Json::Array& entries) {
  for (size_t at = 0; at < entries.size(); ++at) {
    const std::string pointer =
        concat(input.passes_through ? "/dte/otrosDocumentos/" : "/associated_documents/", std::to_string(at));
    const std::string_view fault = associated_document_fault(entries[at]);
    if (!fault.empty() && !input.log().has_fault_in(pointer)) input.log().add(pointer, std::string(fault));
  }
}

void check_issuer_is_registered(const SaleInput& input) {
  const bool charges_vat = is_domestic(input.vat()) || input.vat() == Vat::kExport;
  if (!input.context.issuer.nrc.empty() || !charges_vat) return;
  if (!input.writer().needs_nrc || !input.layout()["emisor"].has("nrc")) return;
  input.log().add("/type",
                  "La cuenta no tiene NRC. Quien no está inscrito en el IVA solo emite comprobantes de retención y de "
                  "donación, facturas de sujeto excluido, y sus ajustes.");
}

}  // namespace

void check_sections(const SaleInput& input, const Json& sections) {
  check_issuer_is_registered(input);
  check_associated_documents(input, sections["otrosDocumentos"].elements());
  if (!sections["ventaTercero"].is_null() && !sections["compraTercero"].is_null()) {
    input.fault("/third_party_purchase", "/dte/compraTercero",
                "Un documento no puede ser a la vez venta y compra por cuenta de terceros.");
  }
  if (!input.figures_known()) return;
  const Json& summary = sections["resumen"];
  if (holds_oversized_figure(summary) || holds_oversized_figure(sections["cuerpoDocumento"])) {
    input.fault("/items", "/dte", concat("Un importe supera el máximo que admite Hacienda, ", kMaxAmount.text(), "."));
  } else if (const Json* free = summary.find("totalNoOnerosas");
             free != nullptr && free->decimal() > summary["montoTotalOperacion"].decimal()) {
    input.fault("/export/free_of_charge", "/dte/resumen/totalNoOnerosas", "Supera el monto total de la operación.");
  }
}

}  // namespace sudte::fiscal
