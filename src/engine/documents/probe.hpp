#pragma once

#include "engine/engine.hpp"

// Finding out whether MH answers queries, without asking about any document.
namespace sudte::engine {

Task<lifecycle::Reply> probe_ministry(Engine& engine, const Tenant& tenant);

// Waits half a second at most. The probe goes on without its caller.
Task<bool> answers_promptly(Engine& engine, const Tenant& tenant);

}  // namespace sudte::engine
