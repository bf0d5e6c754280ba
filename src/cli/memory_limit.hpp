#pragma once

namespace sudte::cli {

// A limit on address space or on data counts what is reserved, whether or not it is used, and thread stacks and
// malloc's arenas reserve far more than sudte uses. Call this before any thread starts.
void fit_to_memory_limit();

}  // namespace sudte::cli
