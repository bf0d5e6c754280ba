#pragma once

#include "engine/refusal.hpp"

namespace sudte::engine {

// A sheet names a saved customer by its document, and a saved product by its code. Gives the sale with their members,
// so that a later change to them does not reach a batch that is under way.
[[nodiscard]] Refusable<Json> with_saved_of_sheet(store::Connection& db, store::ScopeId scope, Json sale);
// The name of the saved customer that the sale brings, if the sale calls it something unlike that. Otherwise empty.
std::string contradicted_customer(store::Connection& db, store::ScopeId scope, const Json& sale);

}  // namespace sudte::engine
