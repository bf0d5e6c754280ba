#pragma once

#include "engine/documents/originals.hpp"
#include "engine/engine.hpp"

namespace sudte::engine {

// The total, the warnings and the DTE that the sale would give, with neither identifier. It stores nothing.
Task<Refusable<Json>> preview(Engine& engine, const Tenant& tenant, Submission sale);
Json preview_of(const Tenant& tenant, const fiscal::Draft& draft);

}  // namespace sudte::engine
