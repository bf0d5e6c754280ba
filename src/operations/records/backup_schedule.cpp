#include "operations/records/backup_schedule.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "base/log.hpp"

namespace sudte::operations {
namespace {

// The clock may be set, the disk may fill, and the node that was writing may die.
constexpr Duration kLongestBetweenLooks = std::chrono::minutes(1);
constexpr int kBackupNiceness = 10;

void sleep_unless_stopped(Duration delay, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, delay, [] { return false; });
}

}  // namespace

BackupSchedule::BackupSchedule(store::Location location, const BackupSettings& settings, const Clock& clock)
    : folder_(std::move(location), settings, clock),
      every_(settings.every),
      thread_([this](const std::stop_token& stop) {
        run(stop);
        ended_.set_value();
      }) {}

bool BackupSchedule::stop(Duration patience) {
  thread_.request_stop();
  return end_.wait_for(patience) == std::future_status::ready;
}

void BackupSchedule::run(const std::stop_token& stop) {
  // On Linux this is of one thread, and lowers its priority at the disk too.
  const auto own_id = static_cast<id_t>(gettid());
  setpriority(PRIO_PROCESS, own_id, getpriority(PRIO_PROCESS, own_id) + kBackupNiceness);
  const Duration first_retry = std::min(every_, kLongestBetweenLooks);
  Duration retry = first_retry;
  while (!stop.stop_requested()) {
    Duration pause = retry;
    try {
      pause = std::min(folder_.back_up_if_due(stop), kLongestBetweenLooks);
      retry = first_retry;
    } catch (const std::exception& cause) {
      if (stop.stop_requested()) return;
      log::error("backup failed", {{"cause", cause.what()}, {"retry_in_ms", retry.count()}});
      retry = std::min({retry * 2, every_, kLongestBetweenLooks * 15});
    }
    sleep_unless_stopped(pause, stop);
  }
}

}  // namespace sudte::operations
