#pragma once

#include <string>
#include <vector>

#include "operations/scopes.hpp"
#include "store/database.hpp"

namespace sudte::operations {

struct StoppedSequence {
  std::string command;  // The `sudte sequence set` that lifts the stop, with N for the number.
  int64_t last_number = 0;
};

// The sequences of that year which a restore has stopped, and nobody has set since.
std::vector<StoppedSequence> stopped_sequences(store::Connection& db, const store::Location& location,
                                               const AccountScope& owner, int year);

}  // namespace sudte::operations
