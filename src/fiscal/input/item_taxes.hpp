#pragma once

#include <vector>

#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/catalogs.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// Reads an item's `taxes` into its line, whose other members are read already.
// A tax that is part of the IVA's base is a line of its own: those are returned.
std::vector<Line> read_item_taxes(const Field& list, Vat vat, const Catalogs& catalogs, Line& line);

}  // namespace sudte::fiscal
