#pragma once

#include "simulator/ledger.hpp"

// A seal, as the journal keeps it. The names are part of a stored format.
namespace sudte::simulator {

Json record_of(const SealedDocument& document, const std::vector<Adjustment>& adjustments);
SealedDocument document_in(const Json& record);
std::vector<Adjustment> adjustments_in(const Json& record);

}  // namespace sudte::simulator
