#pragma once

#include "fiscal/sale.hpp"

namespace sudte::fiscal {

// A document as the members of a sale, with its prices in the terms in which they were given. It leaves out the time of
// issue and the external id.
Json members_of(const Original& document, const Catalogs& catalogs);

}  // namespace sudte::fiscal
