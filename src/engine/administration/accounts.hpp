#pragma once

#include "engine/administration/target.hpp"

namespace sudte::engine {

// The arguments must outlive the task.
Task<Refusable<Answered>> open_account(Engine& engine, const KeyClaim& claim, const Json& body);
Task<Refusable<Answered>> change_account(Engine& engine, const KeyClaim& claim, const Target& target, const Json& body);
// Doing either twice changes nothing.
Task<Refusable<Answered>> set_suspension(Engine& engine, const KeyClaim& claim, const Target& target,
                                         bool is_suspended);

}  // namespace sudte::engine
