#pragma once

#include <map>
#include <string>
#include <string_view>

#include "engine/services.hpp"
#include "fiscal/issuer.hpp"
#include "fiscal/reader.hpp"
#include "store/tables/accounts.hpp"
#include "store/tables/api_keys.hpp"

namespace sudte::engine {

struct NewApiKey {
  store::ApiKey record;
  std::string secret;  // Shown once: the store keeps its hash.
};

// Reads role, label, establishment, point_of_sale and expires_at.
store::ApiKey read_key_request(fiscal::Reader& reader, const fiscal::Issuer& issuer, Instant now);

// Gives `wanted` its id and its secret. With no scope, it is an operator's.
NewApiKey add_api_key(store::Connection& db, const store::Scope* scope, store::ApiKey wanted, Instant now,
                      Random& random);

std::string api_key_hash(std::string_view secret);
// All but its environment.
Json view_of(const store::ApiKey& key);
// What the audit says of it. An operator's has no scope.
Json audit_detail_of(const store::ApiKey& key, const store::Scope* scope);

// Nothing for a secret that is unknown or revoked. It is read each time, so a revoked key stops at once on every node.
Task<std::optional<store::Grant>> find_grant(const Services& services, std::string_view secret);

// When each key was last used, to the minute. No request waits for it to be stored.
class KeyUses {
 public:
  explicit KeyUses(const Services& services) : services_(services) {}

  void note(const store::ApiKey& key);
  // With a use that may not be stored yet.
  store::ApiKey up_to_date(store::ApiKey key) const;

 private:
  Task<> write(ApiKeyId id, store::ScopeId scope, Instant used_at);

  const Services& services_;
  std::map<ApiKeyId, Instant> noted_;
  TaskGroup writes_;
};

}  // namespace sudte::engine
