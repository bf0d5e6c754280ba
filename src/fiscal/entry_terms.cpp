#include "fiscal/entry_terms.hpp"

#include <string>

#include "base/text.hpp"

namespace sudte::fiscal {

Json to_json(const EntryTerms& terms) {
  Json stored;
  if (terms.is_restated) stored.add("restated", true);
  if (terms.prices_include_levies) stored.add("levies", true);
  if (!terms.discount_percent.is_zero()) stored.add("percent", terms.discount_percent);
  Json refunded;
  for (const auto& [number, quantity] : terms.refunded) refunded.add(std::to_string(number), quantity);
  if (!refunded.is_null()) stored.add("refunded", std::move(refunded));
  return stored;
}

EntryTerms entry_terms_from_stored(const Json& stored) {
  EntryTerms terms{.is_restated = stored["restated"].is_true(),
                   .prices_include_levies = stored["levies"].is_true(),
                   .discount_percent = stored["percent"].decimal()};
  for (const auto& [number, quantity] : stored["refunded"].members()) {
    terms.refunded[static_cast<size_t>(parse_integer(number).value_or(0))] = quantity.decimal();
  }
  return terms;
}

}  // namespace sudte::fiscal
