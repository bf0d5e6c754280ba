#pragma once

#include "fiscal/reader.hpp"
#include "fiscal/sale.hpp"

namespace sudte::fiscal {

// The members that every sale has, whatever its content: its type, ids, place and time.
// The type is null after a fault.
Draft read_envelope(Reader& sale, const SaleContext& context);

// Null if it is absent.
Json read_metadata(const Field& field);

}  // namespace sudte::fiscal
