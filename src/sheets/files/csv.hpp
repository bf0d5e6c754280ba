#pragma once

#include "sheets/files/grid.hpp"

namespace sudte::sheets {

// `text` is UTF-8.
[[nodiscard]] Readable<Grid> read_csv(std::string_view text, char separator);

}  // namespace sudte::sheets
