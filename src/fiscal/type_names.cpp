#include "fiscal/type_names.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "fiscal/types.hpp"

namespace sudte::fiscal {

const DocumentType* plain_sale_type(std::string_view name) {
  // Each begins with its code. "CF" is left out: it stands for consumidor final and for crédito fiscal.
  constexpr auto kNames = std::to_array<std::string_view>(
      {"01 1 factura fe fc fcf fac consumidorfinal facturaconsumidorfinal facturaelectronica",
       "03 3 ccf ccfe creditofiscal comprobantecreditofiscal",
       "11 fex fexe exportacion facturaexportacion facturasexportacion",
       "14 fse fsee sujetoexcluido facturasujetoexcluido"});
  for (const std::string_view line : kNames) {
    const std::vector<std::string_view> names = split(line, ' ');
    if (std::ranges::count(names, name) > 0) return find_current(names.front());
  }
  return nullptr;
}

std::string_view plain_sale_types_text() {
  return "01 (factura), 03 (crédito fiscal), 11 (exportación) o 14 (sujeto excluido)";
}

}  // namespace sudte::fiscal
