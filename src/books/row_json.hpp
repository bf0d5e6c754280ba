#pragma once

#include <string>
#include <string_view>

#include "books/row.hpp"

namespace sudte::books {

// One line of JSON. Closed months are stored so: a member may be added, and none may change its meaning.
std::string encode(const Row& row);
// Throws std::exception if the text is damaged.
Row decode_row(std::string_view text);

// The same for two rows that the IVA return cannot tell apart.
size_t declared_hash(const Row& row);
// The same before and after MH seals the document, or its settlement.
size_t hash_without_seals(Row row);

}  // namespace sudte::books
