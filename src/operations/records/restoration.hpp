#pragma once

#include <filesystem>
#include <string>

#include "engine/accounts/restore.hpp"
#include "operations/progress.hpp"
#include "store/database.hpp"

// Brings records back. engine/accounts/restore.hpp says how far they are then trusted.
namespace sudte::operations {

struct Restoration {
  std::string taken_at;  // Empty unless it came from a backup.
  int64_t doubtful_documents = 0;
};

// Into a location that has no records and is not being served. A failure leaves it as it was.
Restoration restore_backup(const std::filesystem::path& file, const store::Location& location,
                           const engine::RestoreOrder& order, Progress& progress);

// For records that other tools have put back: a disk snapshot, pg_restore, or a standby that was behind.
Restoration restore_in_place(const store::Location& location, store::Connection& db, const engine::RestoreOrder& order);

}  // namespace sudte::operations
