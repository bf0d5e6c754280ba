#pragma once

#include "engine/transaction.hpp"

namespace sudte::engine {

// Gives up a document that has no seal, once MH has said so, and frees its external_id.
Task<Refusable<store::Document>> discard(Engine& engine, const KeyClaim& claim, DocumentId id);

}  // namespace sudte::engine
