#pragma once

#include "operations/verification/flaws.hpp"
#include "store/sql/connection.hpp"

namespace sudte::operations {

// Whether its rows and its return are still those that closing stored. May throw store::Unavailable.
Flaws flaws_of_closed_month(store::Connection& db, store::ScopeId scope, const std::string& month);

}  // namespace sudte::operations
