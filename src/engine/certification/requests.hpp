#pragma once

#include "engine/administration/target.hpp"

namespace sudte::engine {

// These act on the target's test environment. The arguments must outlive the task.

// It takes the place of any earlier run, and goes on from the documents that one left.
Task<Refusable<Answered>> start_certification(Engine& engine, const KeyClaim& claim, const Target& target,
                                              const Json& body);
Task<Refusable<Answered>> stop_certification(Engine& engine, const KeyClaim& claim, const Target& target);
Task<Refusable<Json>> load_certification(Engine& engine, const Target& target);

}  // namespace sudte::engine
