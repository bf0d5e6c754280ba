#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "operations/progress.hpp"
#include "store/sql/connection.hpp"

// A backup is one SQLite file, whichever store it came from. It holds a digest of its records, and refuses to be
// served.
namespace sudte::operations {

// Hears of each page of rows, and may throw to abandon the backup.
using BackupWatcher = std::function<void(std::string_view stage, int64_t done, int64_t total)>;

struct BackupOutcome {
  int64_t rows = 0;
  bool is_recorded = false;  // In the source, as its last backup. One that takes no writes can still be copied.
};

// Copies the records as they were at one moment, while servers go on. The file appears whole or not at all.
BackupOutcome back_up(store::Connection& source, const std::filesystem::path& file, Instant now,
                      const BackupWatcher& watcher);

struct UnpackedBackup {
  std::unique_ptr<store::Connection> db;
  std::string taken_at;
};

// Copies a backup to `copy`, checks it, and brings it to today's format. The backup itself is only read.
UnpackedBackup unpack_backup(const std::filesystem::path& file, const std::filesystem::path& copy, Progress& progress);

}  // namespace sudte::operations
