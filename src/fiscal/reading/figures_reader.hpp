#pragma once

#include <optional>
#include <vector>

#include "fiscal/figures.hpp"

// The parts of figures_of() that also serve a sale's sections while they are checked. These hold the common names, and
// what a fault has left out of them reads as empty.
namespace sudte::fiscal {

std::vector<LineFigures> lines_in(const Json& sections, const DocumentType& type);
std::optional<Party> customer_in(const Json& sections, const DocumentType& type);
Decimal total_in(const Json& sections, const DocumentType& type);

}  // namespace sudte::fiscal
