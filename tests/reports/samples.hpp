#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "support/identifiers.hpp"

namespace sudte::reports {

inline constexpr const char* kSeal = "2026A1B2C3D4E5F60718293A4B5C6D7E8F90ABCD";
inline constexpr const char* kCode = "0F6B1C52-7A3E-4D19-9C84-2B5E8A7D3F10";

// A Crédito Fiscal of 10 March 2031 in production, for 1,000.00 and its VAT.
Json tax_credit();
// The event that invalidates tax_credit().
Json invalidation();

// Applies a JSON merge patch, except that null is kept as a value.
Json patched(Json json, std::string_view patch);
// With the current version of its type, and a zero or a null for each member of that version that it lacks.
Json completed(Json dte);
Json with_customer_name(Json dte, std::string_view name);

}  // namespace sudte::reports
