#pragma once

#include "fiscal/sale.hpp"

namespace sudte::fiscal {

// Whether the draft would give a document of that payload again, but for its identity, its date and its issuer.
bool has_same_content(const Draft& draft, const Json& payload);

}  // namespace sudte::fiscal
