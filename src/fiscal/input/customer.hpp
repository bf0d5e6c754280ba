#pragma once

#include "base/json.hpp"
#include "fiscal/input/sale_input.hpp"

namespace sudte::fiscal {

// The section of the other party, from `customer` or else from a related document. The layout says what is required.
// One customer record serves every type: what a type has no place for is checked and left out.
Json read_customer(SaleInput& input);

// The type of identity document that a note or a return repeats from its original. Empty where any will do.
std::string usual_identity_type(const SaleInput& input);

// A document's customer, as a sale would give it. An address abroad is its street alone.
Json as_customer_member(const Party& party, bool is_abroad);

}  // namespace sudte::fiscal
