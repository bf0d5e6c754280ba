#pragma once

#include <string>

#include "base/json.hpp"

namespace sudte::api {

// Equal for the same path and the same JSON value, however it was spelt. It is stored with each key, so the way that
// it is computed never changes.
std::string fingerprint(std::string_view path, const Json& body);
// Equal for the same path and the same bytes.
std::string fingerprint_of_file(std::string_view path, std::string_view bytes);

}  // namespace sudte::api
