#pragma once

#include <functional>
#include <string_view>

#include "base/json.hpp"

namespace sudte::fiscal {

// Gives each value of a text that has several in a row, until `take` gives false. The elements of an outer array come
// one by one, so that a long export is never in memory whole. A JWS with no quotes around it comes as a string.
[[nodiscard]] Result<void, JsonError> for_each_value(std::string_view text,
                                                     const std::function<bool(const Json&)>& take);

std::string_view without_byte_order_mark(std::string_view text);

// One program writes `"observaciones":` and no value. This puts a null wherever that happened.
std::string with_missing_values(std::string text);

}  // namespace sudte::fiscal
