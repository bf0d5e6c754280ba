#include "operations/records/backup_retention.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/text.hpp"

namespace sudte::operations {
namespace {

// Keeps the last backup of each of so many periods.
struct RetentionRule {
  int64_t (*period_of)(Instant);
  int periods = 0;
  std::optional<int64_t> last_kept;
};

template <class Unit>
int64_t period_number(Instant instant) {
  return std::chrono::floor<Unit>(instant).time_since_epoch().count();
}

int64_t month_number(Instant instant) {
  const Date date = local_date(instant);
  return static_cast<int>(date.year()) * 12 + static_cast<unsigned>(date.month());
}

int64_t day_number(Instant instant) { return std::chrono::sys_days(local_date(instant)).time_since_epoch().count(); }

void add_surplus(std::span<const BackupFile> files, std::vector<BackupFile>& surplus) {
  std::array<RetentionRule, 5> rules{{{period_number<Duration>, 3},
                                      {period_number<std::chrono::hours>, 24},
                                      {day_number, 7},
                                      {period_number<std::chrono::weeks>, 4},
                                      {month_number, 12}}};
  for (const BackupFile& file : std::views::reverse(files)) {
    bool is_kept = false;
    for (RetentionRule& rule : rules) {
      const int64_t period = rule.period_of(file.taken_at);
      if (rule.periods == 0 || rule.last_kept == period) continue;
      --rule.periods;
      rule.last_kept = period;
      is_kept = true;
    }
    if (!is_kept) surplus.push_back(file);
  }
}

size_t count_not_in_future(std::span<const BackupFile> files, Instant now) {
  return static_cast<size_t>(std::ranges::upper_bound(files, now, {}, &BackupFile::taken_at) - files.begin());
}

}  // namespace

std::string backup_name(Instant taken_at, std::string_view series) {
  const auto day = std::chrono::floor<std::chrono::days>(taken_at);
  const std::chrono::hh_mm_ss time(taken_at - day);
  return concat(date_text(day), "T", zero_padded(time.hours().count(), 2), zero_padded(time.minutes().count(), 2),
                zero_padded(time.seconds().count(), 2), ".", zero_padded(time.subseconds().count(), 3), "Z-", series,
                ".sudte");
}

std::optional<Instant> time_of_backup(std::string_view name, std::string_view series) {
  if (name.size() < 22) return std::nullopt;
  const auto time = parse_rfc3339(concat(name.substr(0, 13), ":", name.substr(13, 2), ":", name.substr(15, 7)));
  return time && backup_name(*time, series) == name ? time : std::nullopt;
}

std::vector<BackupFile> surplus_backups(std::span<const BackupFile> files, Instant now) {
  const size_t past = count_not_in_future(files, now);
  std::vector<BackupFile> surplus;
  add_surplus(files.subspan(past), surplus);
  add_surplus(files.first(past), surplus);
  std::ranges::reverse(surplus);
  return surplus;
}

std::vector<BackupFile> backups_to_free(std::span<const BackupFile> files, Instant now, uintmax_t bytes) {
  const std::optional<BackupFile> latest = latest_backup(files, now);
  std::vector<BackupFile> removed;
  uintmax_t freed = 0;
  for (const BackupFile& file : files) {
    if (freed >= bytes) break;
    if (file == latest || file == files.back()) continue;
    removed.push_back(file);
    freed += file.bytes;
  }
  return removed;
}

std::optional<BackupFile> latest_backup(std::span<const BackupFile> files, Instant now) {
  const size_t past = count_not_in_future(files, now);
  return past > 0 ? std::optional(files[past - 1]) : std::nullopt;
}

}  // namespace sudte::operations
