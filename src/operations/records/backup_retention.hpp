#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"

// What scheduled backups are called, and which of them are kept. Nothing here touches a file.
namespace sudte::operations {

// "2026-12-25T161530.250Z-SERIES.sudte", in UTC. The series tells one store's backups from another's.
std::string backup_name(Instant taken_at, std::string_view series);
// Nothing unless backup_name() gives exactly this name.
std::optional<Instant> time_of_backup(std::string_view name, std::string_view series);

struct BackupFile {
  Instant taken_at;
  uintmax_t bytes = 0;

  bool operator==(const BackupFile&) const = default;
};

// Each of these takes the files oldest first, and gives those to remove. The newest is never among them. If the clock
// was set back, neither is the newest of those that are not in the future.

// Keeps the last 3, and the last of each of 24 hours, 7 days, 4 weeks and 12 months. Only periods that have a backup
// count, so neither a long stop nor a wrong clock empties the folder.
std::vector<BackupFile> surplus_backups(std::span<const BackupFile> files, Instant now);
// The oldest that add up to `bytes`, or all that may go if they add up to less.
std::vector<BackupFile> backups_to_free(std::span<const BackupFile> files, Instant now, uintmax_t bytes);

// The newest that is not in the future.
std::optional<BackupFile> latest_backup(std::span<const BackupFile> files, Instant now);

}  // namespace sudte::operations
