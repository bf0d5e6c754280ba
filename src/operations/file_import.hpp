#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "engine/imports/import_row.hpp"
#include "operations/progress.hpp"
#include "operations/scopes.hpp"

namespace sudte::operations {

using ImportCounts = std::map<engine::ImportResult, int64_t>;

// Imports files, zips, and all that the folders hold, in order of name. It prints a line for each row that is refused
// or has something to tell, or with `prints_all` for every row. It works while a server runs.
ImportCounts import_files(store::Connection& db, const AccountScope& owner,
                          const std::vector<std::filesystem::path>& paths, bool prints_all, const Clock& clock,
                          Progress& progress);

}  // namespace sudte::operations
