#pragma once

#include <filesystem>
#include <string>

#include "operations/progress.hpp"
#include "signing/vault.hpp"
#include "store/database.hpp"

// Restored records know nothing of what was done after they were saved. So no control number is given until an
// operator has set it, and MH is asked about each unfinished document before anything is sent for it.
namespace sudte::operations {

struct Restoration {
  std::string taken_at;  // Empty unless it came from a backup.
  int64_t doubtful_documents = 0;
};

// Into a location that has no records and is not being served. A failure leaves it as it was.
Restoration restore_backup(const std::filesystem::path& file, const store::Location& location,
                           const signing::Vault& vault, Instant now, Progress& progress);

// For records that other tools have put back: a disk snapshot, pg_restore, or a standby that was behind.
Restoration restore_in_place(const store::Location& location, store::Connection& db, const signing::Vault& vault,
                             Instant now);

}  // namespace sudte::operations
