#pragma once

#include <string>

#include "base/time.hpp"
#include "sheets/columns.hpp"

// An empty sheet to fill in. It has no example row, which could be issued by mistake.
namespace sudte::sheets {

std::string csv_template(const Layout& layout);
// Its columns of codes are text, so that they keep their zeros. A second sheet explains each column.
std::string xlsx_template(const Layout& layout, Instant now);

}  // namespace sudte::sheets
