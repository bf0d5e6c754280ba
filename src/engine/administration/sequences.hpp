#pragma once

#include "engine/administration/target.hpp"
#include "store/tables/sequences.hpp"

namespace sudte::engine {

// The arguments must outlive the task.
Task<Refusable<Answered>> set_sequence(Engine& engine, const KeyClaim& claim, const Target& target, const Json& body);
Task<Refusable<Json::Array>> list_sequences(Engine& engine, const Target& target);

Json sequence_view(store::Environment environment, const store::Sequence& sequence);

}  // namespace sudte::engine
