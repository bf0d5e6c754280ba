#pragma once

namespace sudte::cli {

// A limit on address space or on data counts what is reserved, whether or not it is used, and thread stacks and
// allocators reserve far more than sudte uses. Call this before any thread starts. It may start the program again.
void fit_to_memory_limit(char** argv);

}  // namespace sudte::cli
