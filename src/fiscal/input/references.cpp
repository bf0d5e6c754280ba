#include <algorithm>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/sale.hpp"

namespace sudte::fiscal {

std::vector<std::string> references(const Json& sale) {
  constexpr size_t kMaxReferences = 500;
  constexpr size_t kLongestReference = 100;
  FaultLog ignored_faults;
  std::vector<std::string> found;
  for (const Json* list : {&sale["related"], &sale["items"], &sale["dte"]["documentoRelacionado"]}) {
    for (const Json& entry : list->elements()) {
      for (const std::string_view member :
           {"document_id", "generation_code", "number", "numeroDocumento", "codigoGeneracion"}) {
        const std::string_view text = Field(entry[member], {}, ignored_faults).token();
        if (text.empty() || text.size() > kLongestReference || has_control_character(text)) continue;
        if (member != "document_id" && !GenerationCode::parse(text)) continue;
        std::string name = in_stored_spelling(text);
        if (std::ranges::count(found, name) > 0) continue;
        found.push_back(std::move(name));
        if (found.size() == kMaxReferences) return found;
      }
    }
  }
  return found;
}

}  // namespace sudte::fiscal
