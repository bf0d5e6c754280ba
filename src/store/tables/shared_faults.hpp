#pragma once

#include <vector>

#include "lifecycle/shared_fault.hpp"
#include "store/tables/jobs.hpp"

namespace sudte::store {

// The whole scope's comes first.
std::vector<lifecycle::SharedFault> shared_faults(Connection& db, ScopeId scope);
void save_shared_fault(Connection& db, ScopeId scope, const lifecycle::SharedFault& fault);
// With its job. The documents that waited for it are due now.
void delete_shared_fault(Connection& db, ScopeId scope, const TypeCode& type, Instant now);

// Its subject is the detail of the jobs that wait for the fault, and its own detail is the type.
Job shared_fault_job(ScopeId scope, const TypeCode& type);

}  // namespace sudte::store
