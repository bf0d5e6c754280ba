#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "fiscal/input/sale_input.hpp"

// The sections that hold no figures: a sale gives them member for member, under English names.
namespace sudte::fiscal {

Json read_in_english(const Field& field, const Shape& shape, const Catalogs& catalogs);
// The reverse: such a section, as a sale would give it.
Json in_english(const Json& section);

// Null if the layout has no such section.
Json read_attachment(SaleInput& input, std::string_view member, std::string_view section);
// A document is on behalf of the same third party as the one that it relates, unless it says otherwise.
Json read_third_party(SaleInput& input, std::string_view member, std::string_view section);

// The member `notes`, within the length that the layout has room for.
std::string read_notes(SaleInput& input);
// Into observaciones or, where a type has none, into the appendix.
void place_notes(const SaleInput& input, Json& sections);

}  // namespace sudte::fiscal
