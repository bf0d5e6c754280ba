#pragma once

#include <cstddef>
#include <string_view>

namespace sudte::fiscal {

// Levenshtein's, by bytes.
size_t edit_distance(std::string_view from, std::string_view to);

}  // namespace sudte::fiscal
