#pragma once

#include <memory>
#include <string>

#include "store/sql/connection.hpp"

namespace sudte::store {

// What a connection is for decides how long it waits.
enum class PostgresUse {
  kLookups,   // Gives up after kLongestSilence.
  kWrites,    // Likewise, and throws Locked after a moment, so that one scope cannot hold up a group.
  kLongWork,  // Waits for as long as the server, asked on another connection, says that it is working.
};

// Connects on first use, and again at the next transaction after the connection is lost. Given several hosts, it
// takes the one that can write.
std::unique_ptr<Connection> open_postgres(std::string url, PostgresUse use = PostgresUse::kLongWork);

}  // namespace sudte::store
