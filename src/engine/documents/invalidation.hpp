#pragma once

#include "engine/documents/originals.hpp"
#include "engine/transaction.hpp"

namespace sudte::engine {

// Commits the key and the signed event together, and starts the event on its way to MH.
Task<Refusable<store::Document>> invalidate(Engine& engine, const KeyClaim& claim, DocumentId id, Submission request);

// It is sealed and in force, and so is none of its notes or returns.
[[nodiscard]] Refusable<void> check_invalidable(store::Connection& db, const store::Document& document);

// The second half of a reissue.
store::Document invalidate_reissued(Transaction& txn, const store::Document& original,
                                    const store::Document& replacement);

// Unasked, since its sale has another valid document. That one has no id if a restore lost it.
store::Document invalidate_duplicate(Transaction& txn, const store::Document& duplicate, const DocumentId& kept_id,
                                     const GenerationCode& kept_code);

}  // namespace sudte::engine
