#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "store/sql/connection.hpp"

namespace sudte::store {

// The newest format that this build reads and writes.
int64_t schema_version();

// Brings the database to schema_version(), in one transaction. Safe when several nodes start together. A newer
// format is refused, and left untouched.
[[nodiscard]] Result<void> migrate(Connection& db);

// The settings table is older than any migration, since it holds their number.
std::optional<std::string> read_setting(Connection& db, std::string_view name);
void write_setting(Connection& db, std::string_view name, std::string_view value);

}  // namespace sudte::store
