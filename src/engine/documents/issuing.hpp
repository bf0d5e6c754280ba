#pragma once

#include "engine/transaction.hpp"

namespace sudte::engine {

// Commits the key, the number and the payload together, and starts the document on its way to MH.
Task<Refusable<store::Document>> issue(Engine& engine, const KeyClaim& claim, const Json& sale);

// The total and the DTE that the sale would give, with neither identifier. It stores nothing.
Task<Refusable<Json>> preview(Engine& engine, const Tenant& tenant, const Json& sale);

}  // namespace sudte::engine
