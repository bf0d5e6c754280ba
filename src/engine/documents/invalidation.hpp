#pragma once

#include "engine/transaction.hpp"

namespace sudte::engine {

// Commits the key and the signed event together, and starts the event on its way to MH.
Task<Refusable<store::Document>> invalidate(Engine& engine, const KeyClaim& claim, DocumentId id, const Json& body);

// Unasked, since its sale has another valid document. That one has no id if a restore lost it.
store::Document invalidate_duplicate(Transaction& txn, const store::Document& duplicate, const DocumentId& kept_id,
                                     const GenerationCode& kept_code);

}  // namespace sudte::engine
