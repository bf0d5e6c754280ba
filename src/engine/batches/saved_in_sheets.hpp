#pragma once

#include "engine/refusal.hpp"

namespace sudte::engine {

// A sheet names a saved customer by its document, and a saved product by its code. Gives the sale with their members,
// so that a later change to them does not reach a batch that is under way.
[[nodiscard]] Refusable<Json> with_saved_of_sheet(store::Connection& db, store::ScopeId scope, Json sale);

}  // namespace sudte::engine
