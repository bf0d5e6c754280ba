#pragma once

#include <future>
#include <thread>

#include "operations/records/backup_folder.hpp"

namespace sudte::operations {

// Keeps a folder of backups up to date, on a thread and a connection of its own. A failure is logged and tried again.
class BackupSchedule {
 public:
  BackupSchedule(store::Location location, const BackupSettings& settings, const Clock& clock);

  // Abandons a backup that is under way. False if its disk or its database holds the thread for longer than
  // `patience`, in which case the destructor would wait too.
  [[nodiscard]] bool stop(Duration patience);

 private:
  void run(const std::stop_token& stop);

  BackupFolder folder_;
  Duration every_;
  std::promise<void> ended_;
  std::future<void> end_ = ended_.get_future();
  std::jthread thread_;  // Last, since it uses the rest.
};

}  // namespace sudte::operations
