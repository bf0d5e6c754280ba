#pragma once

#include "engine/engine.hpp"

namespace sudte::engine {

// A contingency's job: finds out that MH is back, and sends the events that let the documents go.
Task<> coordinate_contingency(Engine& engine, Run& run);

}  // namespace sudte::engine
