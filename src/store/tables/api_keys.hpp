#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/sql/connection.hpp"

namespace sudte::store {

struct ApiKey {
  ApiKeyId id;
  ScopeId scope{};
  std::string hint;  // Its prefix and last characters, to tell it from others.
  std::string label;
  bool read_only = false;
  Instant created_at;
  std::optional<Instant> revoked_at;
};

// What a key that is in force lets its bearer reach.
struct Grant {
  ApiKeyId key_id;
  ScopeId scope{};
  bool read_only = false;
  int64_t account_version = 0;
};

void insert_api_key(Connection& db, const ApiKey& key, std::string_view hash);
std::optional<Grant> find_grant(Connection& db, std::string_view hash);
std::vector<ApiKey> api_keys_of(Connection& db, ScopeId scope);
// Gives the id of the key that has that id or that hash, if there is one.
std::optional<std::string> revoke_api_key(Connection& db, std::string_view id, std::string_view hash, Instant now);

}  // namespace sudte::store
