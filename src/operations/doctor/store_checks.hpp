#pragma once

#include "operations/doctor/diagnosis.hpp"
#include "store/database.hpp"

namespace sudte::operations {

// That it takes a write, has room, and cannot forget a commit.
void check_store(Diagnosis& diagnosis, store::Connection& db, const store::Location& location, Instant now);

}  // namespace sudte::operations
