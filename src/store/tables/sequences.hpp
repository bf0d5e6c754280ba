#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/sql/connection.hpp"

namespace sudte::store {

// One count of control numbers.
struct Sequence {
  int year = 0;
  std::string series;
  int64_t last_number = 0;
  bool confirmed = false;  // An operator has set it since the last restore.
};

// One that has given no number yet is at zero.
Sequence find_sequence(Connection& db, ScopeId scope, int year, std::string_view series);
std::vector<Sequence> sequences_of(Connection& db, ScopeId scope);
void save_sequence(Connection& db, ScopeId scope, const Sequence& sequence);
// Confirms the sequence at `last_number`, which is not lower than it was, and keeps a record of the numbers skipped.
void raise_sequence(Connection& db, ScopeId scope, Sequence sequence, int64_t last_number, Instant now);

// Stops every scope from issuing, since numbers after the backup's are known only to MH.
void mark_restored(Connection& db, Instant now);

}  // namespace sudte::store
