#pragma once

#include <vector>

#include "base/executor.hpp"
#include "store/sql/connection.hpp"

namespace sudte::store {

// Computes on this thread and on any of the executor's workers that are free, and then writes in order. It never
// waits for a worker to become free.
void run_side_jobs(Executor& executor, std::vector<SideJob> jobs);

}  // namespace sudte::store
