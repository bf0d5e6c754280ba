#pragma once

#include "base/json.hpp"

namespace sudte::api {

// The OpenAPI description: the files of data/openapi, merged.
const Json& openapi_description();

}  // namespace sudte::api
