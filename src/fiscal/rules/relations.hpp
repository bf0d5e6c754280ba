#pragma once

#include "base/json.hpp"
#include "fiscal/input/filing.hpp"

namespace sudte::fiscal {

// Checks that the document may name those in filing.related, and links those of this account.
void check_relations(Filing& filing, const Json& sections);

// The document waits for that original's seal. It is a fault if the original will never have one.
void link_original(Filing& filing, const Relation& relation);

}  // namespace sudte::fiscal
