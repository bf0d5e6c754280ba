#pragma once

#include <string>

#include "base/random.hpp"
#include "engine/services.hpp"
#include "store/tables/accounts.hpp"
#include "store/tables/api_keys.hpp"

namespace sudte::engine {

struct NewApiKey {
  store::ApiKey record;
  std::string secret;  // Shown once: the store keeps its hash.
};

NewApiKey add_api_key(store::Connection& db, const store::Scope& scope, std::string label, bool read_only, Instant now,
                      Random& random);
std::string api_key_hash(std::string_view secret);

// Nothing for a secret that is unknown or revoked. It is read each time, so a revoked key stops at once on every node.
Task<std::optional<store::Grant>> find_grant(const Services& services, std::string_view secret);

}  // namespace sudte::engine
