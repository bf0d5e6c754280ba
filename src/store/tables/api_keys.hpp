#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "store/sql/connection.hpp"
#include "store/tables/place.hpp"

namespace sudte::store {

enum class Role { kOwner, kTill, kAccountant, kReadOnly, kOperator };
inline constexpr auto kRoleName = enum_names<Role>("owner", "till", "accountant", "read_only", "operator");

struct ApiKey {
  ApiKeyId id;
  ScopeId scope{};   // kAccountsScope for an operator's.
  std::string hint;  // Its prefix and last characters, to tell it from others.
  std::string label;
  Role role = Role::kOwner;
  bool has_read_only_flag = false;  // `key create --read-only` made it, so it is refused with that flag's own code.
  Place place;
  Instant created_at;
  std::optional<Instant> expires_at;
  std::optional<Instant> last_used_at;
  std::optional<Instant> revoked_at;
};

// A key that has not been revoked.
struct Grant {
  ApiKey key;
  int64_t account_version = 0;
};

void insert_api_key(Connection& db, const ApiKey& key, std::string_view hash);
std::optional<Grant> find_grant(Connection& db, std::string_view hash);
// The key that has that id or that hash.
std::optional<ApiKey> find_api_key(Connection& db, std::string_view id, std::string_view hash = {});
// Oldest first.
std::vector<ApiKey> api_keys_of(Connection& db, ScopeId scope);

// A key that was revoked before keeps that time.
void revoke_api_key(Connection& db, const ApiKeyId& id, Instant now);
void set_last_use(Connection& db, const ApiKeyId& id, Instant used_at);

}  // namespace sudte::store
