#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/tables/accounts.hpp"

namespace sudte::store {

// Of one scope. It comes from indexes, and no document is read.
struct Health {
  Environment environment{};
  int64_t pending = 0;
  int64_t rejected = 0;
  int64_t attention = 0;     // Documents and contingencies that need a person.
  bool has_backlog = false;  // Some pending document has had an attempt with no verdict, or waits out a contingency.
  bool in_contingency = false;
  bool is_blocked = false;  // MH refuses its credentials or a whole type, or a restore has stopped its numbers.
  std::optional<Instant> certificate_expires_at;
};

std::vector<Health> health_of(Connection& db, const AccountId& account_id, Instant now);

// What a list of accounts is filtered and ordered by.
struct AccountLine {
  AccountId id;
  std::string search_text;
  bool is_suspended = false;
  std::vector<Health> health;
};

// Every account, the last created first. Their health is read only if it is wanted.
std::vector<AccountLine> account_lines(Connection& db, bool with_health, Instant now);

}  // namespace sudte::store
