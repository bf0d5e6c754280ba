#pragma once

#include "engine/transaction.hpp"

namespace sudte::engine {

// Commits the key and the signed event together, and starts the event on its way to MH.
Task<Refusable<store::Document>> invalidate(Engine& engine, const Claim& claim, const std::string& id,
                                            const Json& body);

// Unasked, since its sale has another valid document. That one has no id if a restore lost it.
store::Document invalidate_duplicate(Transaction& txn, const store::Document& duplicate, const std::string& kept_id,
                                     const std::string& kept_code);

}  // namespace sudte::engine
