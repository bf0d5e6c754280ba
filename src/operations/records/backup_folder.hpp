#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "operations/records/backup_retention.hpp"
#include "store/database.hpp"

namespace sudte::operations {

struct BackupSettings {
  using SpaceMeter = std::function<std::filesystem::space_info(const std::filesystem::path&)>;

  std::filesystem::path folder;  // Empty for no backups.
  Duration every = std::chrono::hours(1);
  SpaceMeter space = [](const std::filesystem::path& path) { return std::filesystem::space(path); };
};

// The folder of a store's scheduled backups. Its files alone say when the next is due, so restarts and other nodes
// need no more than its lock. It removes no file that it did not name.
class BackupFolder {
 public:
  BackupFolder(store::Location location, BackupSettings settings, const Clock& clock)
      : location_(std::move(location)), settings_(std::move(settings)), clock_(clock) {}

  // Gives how long until it should be called again. It throws on a failure or a stop, and leaves no part of a backup.
  Duration back_up_if_due(const std::stop_token& stop = {});

 private:
  std::vector<BackupFile> files() const;
  std::filesystem::path path_of(Instant taken_at) const;
  void remove(const std::vector<BackupFile>& unwanted) const;
  void remove_drafts() const;
  uintmax_t shortfall(uintmax_t bytes_wanted) const;
  void make_room(Instant now) const;
  void write(Instant now, const std::stop_token& stop) const;

  store::Location location_;
  BackupSettings settings_;
  const Clock& clock_;
  std::string series_;
};

}  // namespace sudte::operations
