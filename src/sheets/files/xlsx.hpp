#pragma once

#include "sheets/files/grid.hpp"

namespace sudte::sheets {

// The sheets that are not hidden. `bytes` are a zip.
[[nodiscard]] Readable<std::vector<Grid>> read_xlsx(std::string_view bytes);

}  // namespace sudte::sheets
