#pragma once

#include "fiscal/importing/found.hpp"

// Other programs leave out members that MH's schema has, and their drafts have amounts in quotes and wrong versions.
namespace sudte::fiscal {

// For a member that is missing or wrong, and cannot be mended.
Unreadable lacks(std::string_view pointer);

// The same value with no NUL in any text, and with the accents that a wrong decoding had spoilt.
Json with_clean_texts(const Json& value);

// The document with every member that its version has, so that figures_of() reads it. A missing amount is zero, unless
// the books cannot do without it. What is not one of its sections is left out.
[[nodiscard]] Result<Json, Unreadable> mended(const Json& document);

}  // namespace sudte::fiscal
