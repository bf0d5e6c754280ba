#pragma once

#include <functional>

#include "operations/progress.hpp"
#include "store/database.hpp"

namespace sudte::operations {

// Moves the records of the location's SQLite folder to its PostgreSQL, all or none, and closes the old copy for good.
// Gives the number of rows.
int64_t move_to_postgres(const store::Location& location, Instant now, Progress& progress);

// Refuses if any node is running.
void require_no_nodes(store::Connection& postgres, Instant now);

// Copies every record, in one transaction, to a PostgreSQL that has none. `before_commit` runs when all are there.
int64_t fill_postgres(store::Connection& source, store::Connection& postgres, Instant now, Progress& progress,
                      const std::function<void()>& before_commit);

}  // namespace sudte::operations
