#pragma once

#include <string>

#include "operations/verification/flaws.hpp"
#include "store/tables/received.hpp"

namespace sudte::operations {

// Checks that a received document says what its row does, and that its files are as they came.
class ReceivedRecords {
 public:
  explicit ReceivedRecords(store::Connection& db) : db_(db) {}

  // Throws store::Unavailable for a file or a payload that is damaged.
  Flaws of(const store::Received& received);

 private:
  store::Connection& db_;
  std::string last_file_;  // One file may hold thousands of documents in a row.
};

}  // namespace sudte::operations
