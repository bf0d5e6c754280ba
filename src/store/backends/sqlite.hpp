#pragma once

#include <filesystem>
#include <memory>

#include "store/sql/connection.hpp"

namespace sudte::store {

// Opens the file, or creates it, in WAL mode with synchronous=FULL. Throws Unavailable.
std::unique_ptr<Connection> open_sqlite(const std::filesystem::path& file);

}  // namespace sudte::store
