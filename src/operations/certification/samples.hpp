#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "base/time.hpp"

// What certification sends, from samples.json.
namespace sudte::operations {

// Records such as a sale's `customer`. A null one stands for an invented party, whom MH's register will lack.
struct Parties {
  Json customer;
  Json supplier;  // The excluded subject of a type 14.
};

// How many sealed documents of the type MH asks for (Manual Funcional 2.0, XXIV).
int minimum_of(std::string_view type);
// The type of the document that one of this type adjusts, or "".
std::string original_type_of(std::string_view type);
// A sale, less its external_id and its original. `number` is given to any paper document that it cites.
Json sample_sale(std::string_view type, const Parties& parties, int number, Instant now);

}  // namespace sudte::operations
