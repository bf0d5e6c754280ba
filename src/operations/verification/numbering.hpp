#pragma once

#include <functional>
#include <string>

#include "store/tables/sequences.hpp"

namespace sudte::operations {

// Each number up to the sequence's last must be on record exactly once: on a document, or in an operator's jump.
void check_numbers(store::Connection& db, store::ScopeId scope, const store::Sequence& sequence,
                   const std::function<void(const std::string& flaw)>& report);

}  // namespace sudte::operations
