#pragma once

#include "api/route.hpp"
#include "sheets/columns.hpp"

namespace sudte::api {

// An empty sheet, as `format` asks: xlsx or csv.
Task<Answer> template_of(Call& call, const sheets::Layout& layout);

}  // namespace sudte::api
