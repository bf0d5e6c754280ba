#pragma once

#include "fiscal/figures.hpp"
#include "fiscal/warning.hpp"

namespace sudte::fiscal {

// Adds a warning for each figure of an imported document that its other figures do not give.
void doubt_totals(const Figures& figures, Warnings& warnings);

}  // namespace sudte::fiscal
