#pragma once

#include "engine/documents/confirmation.hpp"
#include "engine/transaction.hpp"

namespace sudte::engine {

// Gives up a document that has no seal, once MH has said so, and frees its external_id.
Task<Refusable<store::Document>> discard(Engine& engine, const KeyClaim& claim, DocumentId id);
// Likewise, as a step of another request.
[[nodiscard]] Refusable<store::Document> discard(Transaction& txn, const store::Document& document,
                                                 const Confirmations& confirmations);

}  // namespace sudte::engine
