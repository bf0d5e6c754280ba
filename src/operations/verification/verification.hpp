#pragma once

#include <string>

#include "operations/progress.hpp"
#include "operations/verification/seals.hpp"

namespace sudte::operations {

struct VerificationCounts {
  int64_t documents = 0;
  int64_t signatures = 0;
  int64_t sequences = 0;
  int64_t asked = 0;  // Documents that MH was asked about.
  int64_t faults = 0;
};

// Checks every account's records, while servers go on, and prints a line for each fault. Documents issued before
// `first_day` are left out. MH is asked only if there is a source of `seals`.
VerificationCounts verify_records(store::Connection& db, const std::string& first_day, const SealSource* seals,
                                  Progress& progress);

}  // namespace sudte::operations
