#pragma once

#include <functional>
#include <string>

#include "store/sql/connection.hpp"

// Every row of every table, a page at a time. SQLite's own catalog names the tables and their columns, so a new
// format needs no change here. The search index is left out: a server builds it again.
namespace sudte::store {

// Hears how many rows are done, and of how many.
using RowMeter = std::function<void(int64_t done, int64_t total)>;

// Both have the same format, and at least one is SQLite. Call it within a transaction of each. The target's tables
// are empty, and its serials go on from the source's. Gives the number of rows.
int64_t copy_tables(Connection& source, Connection& target, const RowMeter& meter);

// A digest of a SQLite database's records. Its settings, where the digest is kept, are left out.
std::string digest_tables(Connection& sqlite, const RowMeter& meter);

}  // namespace sudte::store
