#pragma once

#include <span>
#include <vector>

#include "base/executor.hpp"
#include "store/backends/request_queue.hpp"

namespace sudte::store {

struct GroupOutcome {
  std::vector<Request*> finished;  // Each is done, or has its failure.
  std::vector<Request*> locked;    // Writes that are not done, because another transaction holds what they need.
  std::exception_ptr unreachable;  // Set if no other work can succeed now either.
};

// Runs the requests in one transaction if it can. One that fails does not fail the others.
GroupOutcome run_group(Executor& executor, Connection& db, Store::Access access, std::vector<Request*> requests);

}  // namespace sudte::store
