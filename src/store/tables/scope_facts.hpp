#pragma once

#include <optional>
#include <string>

#include "store/sql/connection.hpp"

namespace sudte::store {

// How a scope numbers its documents.
struct NumberingRules {
  int numbering = 0;
  std::optional<int> restored_year;  // Sequences of this year and earlier give no number until they are confirmed.
  std::optional<Instant> restored_at;
};

// What every sale asks of its scope, read in one statement for all the writes that share a commit.
struct ScopeFacts {
  NumberingRules numbering_rules;
  bool has_open_contingency = false;
  bool has_shared_fault = false;
  bool has_webhook = false;
  std::string last_closed_month;  // Empty if none is closed.
  bool is_suspended = false;
};

ScopeFacts facts_of(Connection& db, ScopeId scope);
// For whoever adds a contingency, a shared fault or a webhook, closes a month or changes the account. A flag that is
// left true only costs a query.
void forget_facts(Connection& db, ScopeId scope);

}  // namespace sudte::store
