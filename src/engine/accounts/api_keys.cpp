#include "engine/accounts/api_keys.hpp"

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace sudte::engine {

NewApiKey add_api_key(store::Connection& db, const store::Scope& scope, std::string label, bool read_only, Instant now,
                      Random& random) {
  const std::string_view prefix = scope.environment == store::Environment::kTest ? "sudte_test_" : "sudte_live_";
  const std::string secret = concat(prefix, hex(random.bytes(24)));
  const store::ApiKey record{.id = ApiKeyId(new_id("key", now, random)),
                             .scope = scope.id,
                             .hint = concat(prefix, "…", secret.substr(secret.size() - 4)),
                             .label = std::move(label),
                             .read_only = read_only,
                             .created_at = now};
  store::insert_api_key(db, record, api_key_hash(secret));
  return {record, secret};
}

// A key has 192 random bits, so a slow hash would add nothing.
std::string api_key_hash(std::string_view secret) { return sha256(secret); }

Task<std::optional<store::Grant>> find_grant(const Services& services, std::string_view secret) {
  const std::string hash = api_key_hash(secret);
  co_return co_await services.store.lookup([&](store::Connection& db) { return store::find_grant(db, hash); });
}

}  // namespace sudte::engine
