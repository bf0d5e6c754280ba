#pragma once

#include <cstddef>
#include <map>

#include "base/decimal.hpp"
#include "base/json.hpp"

namespace sudte::fiscal {

// How a sale was given, which its document does not say. Format 1 kept none of it.
struct EntryTerms {
  bool is_restated = false;  // Its prices held the IVA and the document's do not, or the other way round.
  bool prices_include_levies = false;
  Decimal discount_percent;            // Of the whole sale.
  std::map<size_t, Decimal> refunded;  // Of a refund: the quantity of each of the original's lines, by its number.
};

// The stored form: null for the usual terms.
Json to_json(const EntryTerms& terms);
EntryTerms entry_terms_from_stored(const Json& stored);

}  // namespace sudte::fiscal
