#pragma once

#include <memory>
#include <string>

#include "store/sql/connection.hpp"

namespace sudte::store {

// Connects on first use, and again at the next transaction after any failure.
std::unique_ptr<Connection> open_postgres(std::string url);

}  // namespace sudte::store
