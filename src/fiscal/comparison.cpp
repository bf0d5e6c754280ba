#include "fiscal/comparison.hpp"

#include <algorithm>

namespace sudte::fiscal {

bool has_same_content(const Draft& draft, const Json& payload) {
  const Json sections = Json::parse(draft.sections).value();
  return payload["identificacion"]["tipoDte"].text() == draft.type->code.text() &&
         std::ranges::all_of(sections.members(), [&](const Json::Member& section) {
           return section.first == "emisor" || section.second == payload[section.first];
         });
}

}  // namespace sudte::fiscal
