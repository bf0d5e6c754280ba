#pragma once

#include <span>
#include <vector>

#include "engine/imports/intake.hpp"

// The writes of an import, for the server and the command alike.
namespace sudte::engine {

// Within a write. `position` is the number of arrivals that the import has had before these.
std::vector<ImportRow> record_arrivals(const ImportTarget& target, std::span<const Arrival> arrivals, size_t position);

// At the end of an import: brings up to date the rows that awaited what a later file has brought.
void settle_rows(store::Connection& db, store::ScopeId scope, std::span<ImportRow> rows);

}  // namespace sudte::engine
