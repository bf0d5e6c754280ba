#include <algorithm>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/sale.hpp"

namespace sudte::fiscal {

std::vector<std::string> references(const Json& sale) {
  constexpr size_t kMaxReferences = 501;  // The lines of a liquidación, and what it replaces.
  constexpr size_t kLongestReference = 100;
  FaultLog ignored_faults;
  std::vector<std::string> found;
  const auto add = [&](const Json& value, bool may_be_an_id) {
    const std::string_view text = Field(value, {}, ignored_faults).token();
    if (text.empty() || text.size() > kLongestReference || has_control_character(text)) return;
    if (found.size() == kMaxReferences || (!may_be_an_id && !GenerationCode::parse(text))) return;
    std::string name = in_stored_spelling(text);
    if (std::ranges::count(found, name) == 0) found.push_back(std::move(name));
  };

  add(sale["replaces"], true);
  const Json& dte = sale["dte"];
  for (const Json* list : {&sale["related"], &sale["items"], &dte["documentoRelacionado"], &dte["cuerpoDocumento"]}) {
    for (const Json& entry : list->elements()) {
      for (const std::string_view member : {"document_id", "earlier_event"}) add(entry[member], true);
      for (const std::string_view member :
           {"generation_code", "number", "numeroDocumento", "codigoGeneracion", "codigoGeneracionRef"}) {
        add(entry[member], false);
      }
    }
  }
  return found;
}

}  // namespace sudte::fiscal
