#pragma once

#include "engine/services.hpp"

// What a node does for no document in particular.
namespace sudte::engine {

Task<> join_nodes(const Services& services);
Task<> leave_nodes(const Services& services);
// Shows other nodes that this one lives, and frees the jobs of those that do not.
Task<> send_heartbeats(const Services& services);
// If the clock is set back, keeps each stored wait to its own length, so that no retry freezes.
Task<> keep_following_the_clock(const Services& services);
// Deletes expired idempotency keys and old webhook attempts.
Task<> keep_deleting_expired(const Services& services);

}  // namespace sudte::engine
