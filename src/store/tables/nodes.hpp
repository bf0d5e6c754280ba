#pragma once

#include <string_view>

#include "store/sql/connection.hpp"

// Which nodes are running. It only speeds a takeover: a wrong belief here is safe.
namespace sudte::store {

void keep_alive(Connection& db, std::string_view node, Instant until);
bool is_alive(Connection& db, std::string_view node, Instant now);
// For a clock that was set back, so that a dead node does not seem alive for that much longer.
void cap_heartbeats(Connection& db, Instant at_most_until);
// Forgets the nodes that have stopped, and frees their jobs. Gives their number.
size_t remove_dead_nodes(Connection& db, Instant now);

}  // namespace sudte::store
