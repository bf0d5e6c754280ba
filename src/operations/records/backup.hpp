#pragma once

#include <filesystem>
#include <memory>

#include "operations/progress.hpp"
#include "store/sql/connection.hpp"

// A backup is one SQLite file, whichever store it came from. It holds a digest of its records, and refuses to be
// served.
namespace sudte::operations {

// Copies the records as they were at one moment, while servers go on. The file appears whole or not at all.
// Gives the number of rows.
int64_t back_up(store::Connection& source, const std::filesystem::path& file, Instant now, Progress& progress);

struct UnpackedBackup {
  std::unique_ptr<store::Connection> db;
  std::string taken_at;
};

// Copies a backup to `copy`, checks it, and brings it to today's format. The backup itself is only read.
UnpackedBackup unpack_backup(const std::filesystem::path& file, const std::filesystem::path& copy, Progress& progress);

}  // namespace sudte::operations
