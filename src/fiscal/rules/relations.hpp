#pragma once

#include "base/json.hpp"
#include "fiscal/input/sale_input.hpp"

namespace sudte::fiscal {

// Checks that the document may name those in input.related, and links those of this account.
void check_relations(SaleInput& input, const Json& sections);

// The document waits for that original's seal. It is a fault if the original will never have one.
void link_original(SaleInput& input, const Relation& relation);

}  // namespace sudte::fiscal
