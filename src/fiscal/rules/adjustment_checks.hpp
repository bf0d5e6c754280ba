#pragma once

#include "fiscal/rules/inspection.hpp"

// The checks that the rules of notes and of returns have in common.
namespace sudte::fiscal {

// It is dated at most 3 months after each of its originals.
void check_date_of_adjustment(Inspection& document);

// Its customer has the type of identity document that usual_identity_type() gives.
void check_identity_type(Inspection& document);

// The lines that adjust that original.
std::vector<Part> lines_on(const Inspection& document, const Original& original);

}  // namespace sudte::fiscal
