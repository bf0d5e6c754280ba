#pragma once

#include "engine/documents/originals.hpp"
#include "engine/transaction.hpp"

namespace sudte::engine {

// Rebuilds a rejected document from the whole corrected sale, as its next revision, and starts it on its way.
Task<Refusable<store::Document>> correct(Engine& engine, const KeyClaim& claim, DocumentId id, Submission sale);

}  // namespace sudte::engine
