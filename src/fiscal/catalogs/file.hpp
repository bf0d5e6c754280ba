#pragma once

#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/result.hpp"

namespace sudte::fiscal {

// The rows of a table that is separated by tabs, semicolons or commas, each an object of texts under its columns'
// English names. The header is the first row with a code and a name column; what is above it is skipped.
[[nodiscard]] Result<std::vector<Json>> parse_catalog_file(std::string_view text);

}  // namespace sudte::fiscal
