#pragma once

#include "engine/transaction.hpp"

namespace sudte::engine {

// Commits the key and the signed event together, and starts the event on its way to MH.
Task<Refusable<store::Document>> invalidate(Engine& engine, const Claim& claim, const std::string& id,
                                            const Json& body);

}  // namespace sudte::engine
