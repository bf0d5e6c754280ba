#pragma once

#include "engine/administration/target.hpp"
#include "store/tables/api_keys.hpp"

namespace sudte::engine {

// The arguments must outlive the task.

// The answer, which holds the secret, is stored with the key: a request that is resumed could not make it again.
Task<Refusable<Answered>> create_key(Engine& engine, const KeyClaim& claim, const Target& target, const Json& body);
Task<Refusable<store::ApiKey>> revoke_key(Engine& engine, const KeyClaim& claim, const Target& target,
                                          const ApiKeyId& id);
// The last created first, with those that were revoked.
Task<Refusable<store::Page<Json>>> list_keys(Engine& engine, const Target& target, const std::string& starting_after,
                                             size_t limit);

}  // namespace sudte::engine
