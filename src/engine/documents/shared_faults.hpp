#pragma once

#include "engine/transaction.hpp"
#include "lifecycle/step.hpp"

// Holds documents back while MH refuses their whole account or type. See lifecycle/shared_fault.hpp.
namespace sudte::engine {

// Stores what a reply about a pending document shows: a fault, or the end of one.
void follow_shared_faults(Transaction& txn, const store::Document& document, lifecycle::Action call,
                          const lifecycle::Reply& reply);

// The fault that the document must wait for, unless it is its turn to try.
std::optional<lifecycle::SharedFault> fault_holding(Transaction& txn, const store::Document& document);

// A fault's job: gives the turn to the next document that waits.
Task<> test_shared_fault(Engine& engine, const store::Job& job);

}  // namespace sudte::engine
