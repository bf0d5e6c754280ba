#pragma once

#include "engine/engine.hpp"

namespace sudte::engine {

// A document's job: signs it, and makes the calls to MH that its lifecycle decides, until it must wait or is done.
Task<> transmit_document(Engine& engine, Run& run);

}  // namespace sudte::engine
