#include "simulator/document_types.hpp"

#include <array>

namespace sudte::simulator {

const DocumentType* find_type(std::string_view code) {
  static constexpr auto kTypes = std::to_array<DocumentType>({
      {.code = "01", .version = 2, .total = "totalPagar", .allows_contingency = true},
      {.code = "03", .version = 4, .total = "totalPagar", .allows_contingency = true},
      {.code = "04", .version = 4, .total = "montoTotalOperacion", .allows_contingency = true},
      {.code = "05", .version = 4, .total = "totalPagar", .allows_contingency = true},
      {.code = "06", .version = 4, .total = "totalPagar", .allows_contingency = true},
      {.code = "07", .version = 2, .total = "totalIvaRetenido", .allows_contingency = true},
      {.code = "08", .version = 2, .total = "total"},
      {.code = "09", .version = 2, .total = "liquidoApagar"},
      {.code = "11", .version = 3, .total = "totalPagar", .allows_contingency = true},
      {.code = "14", .version = 2, .total = "totalPagar", .allows_contingency = true},
      {.code = "15", .version = 2, .total = "valorTotal"},
      {.code = "17", .version = 1, .total = "total", .has_control_number = false},
      {.code = "18", .version = 1, .total = "totalPagar", .allows_contingency = true, .has_control_number = false},
  });
  const auto* const found = std::ranges::find(kTypes, code, &DocumentType::code);
  return found == kTypes.end() ? nullptr : found;
}

const std::string& type_code(const Json& dte) {
  const Json& identification = dte["identificacion"];
  return identification[identification.find("tipoDte") ? "tipoDte" : "tipoEvento"].text();
}

const Json& summary_of(const Json& dte) { return dte[type_code(dte) == "09" ? "cuerpoDocumento" : "resumen"]; }

}  // namespace sudte::simulator
