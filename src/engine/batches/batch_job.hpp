#pragma once

#include "engine/engine.hpp"

namespace sudte::engine {

// Issues the next few sales of a batch, and then schedules the job again or ends it.
//
// Invariant: a sale's document and its result are one commit, which first looks at what its `venta` has had. So a
// crash, a second node or a second batch finds the document, and makes no other.
Task<> advance_batch(Engine& engine, store::Job job);

}  // namespace sudte::engine
