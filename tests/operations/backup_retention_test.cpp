#include "operations/records/backup_retention.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace sudte::operations {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr Instant kStart = std::chrono::sys_days(2026y / 12 / 25) + 16h + 15min + 30s + 250ms;

void add_and_thin(std::vector<BackupFile>& files, Instant now) {
  files.insert(std::ranges::upper_bound(files, now, {}, &BackupFile::taken_at), {now});
  for (const BackupFile& file : surplus_backups(files, now)) std::erase(files, file);
}

TEST(BackupName, SortsByTimeAndIsReadBackOnlyIfItIsOurs) {
  const std::string name = backup_name(kStart, "0a1b");
  EXPECT_EQ(name, "2026-12-25T161530.250Z-0a1b.sudte");
  EXPECT_EQ(time_of_backup(name, "0a1b"), kStart);
  for (const Duration later : {Duration(1), Duration(8h), Duration(24h * 7)}) {
    EXPECT_LT(name, backup_name(kStart + later, "0a1b"));
  }
  for (const std::string& other :
       {backup_name(kStart, "ffff"), name + ".gz", "x" + name, std::string("2026-12-25.sudte")}) {
    EXPECT_EQ(time_of_backup(other, "0a1b"), std::nullopt) << other;
  }
}

TEST(BackupRetention, TwoYearsOfHourlyOnesLeaveADayAndThenFewerAndFewer) {
  std::vector<BackupFile> files;
  Instant now = kStart;
  for (int hours = 0; hours < 2 * 365 * 24; ++hours) {
    add_and_thin(files, now += 1h);
    ASSERT_LE(files.size(), 50U);
    ASSERT_EQ(files.back().taken_at, now);
  }
  const auto younger_than = [&](Duration age) {
    return std::ranges::count_if(files, [&](const BackupFile& file) { return now - file.taken_at < age; });
  };
  EXPECT_EQ(younger_than(24h), 24);
  EXPECT_GE(younger_than(24h * 7), 24 + 5);
  EXPECT_GE(younger_than(24h * 28), younger_than(24h * 7) + 2);
  EXPECT_GT(now - files.front().taken_at, 24h * 300);
  EXPECT_LT(now - files.front().taken_at, 24h * 366);
}

TEST(BackupRetention, ALongStopRemovesNothingForItsAge) {
  const std::vector<BackupFile> files{{kStart}, {kStart + 1h}, {kStart + 2h}, {kStart + 3h}, {kStart + 24h * 3650}};
  EXPECT_THAT(surplus_backups(files, files.back().taken_at), IsEmpty());
}

TEST(BackupRetention, FilesFromTheFutureDoNotPushOutTodays) {
  std::vector<BackupFile> files;
  for (int hours = 0; hours < 100; ++hours) add_and_thin(files, kStart + 24h * 3650 + 1h * hours);
  for (int hours = 0; hours < 10; ++hours) add_and_thin(files, kStart + 1h * hours);
  EXPECT_EQ(files.at(9).taken_at, kStart + 9h);
  EXPECT_EQ(latest_backup(files, kStart + 10h), files.at(9));
}

TEST(BackupRetention, SpaceIsFreedFromTheOldestAndNeverTheNewest) {
  const std::vector<BackupFile> files{{kStart, 10}, {kStart + 1h, 10}, {kStart + 2h, 10}};
  EXPECT_THAT(backups_to_free(files, kStart + 3h, 0), IsEmpty());
  EXPECT_THAT(backups_to_free(files, kStart + 3h, 10), ElementsAre(files[0]));
  EXPECT_THAT(backups_to_free(files, kStart + 3h, 1000), ElementsAre(files[0], files[1]));
  EXPECT_THAT(backups_to_free(files, kStart + 1h, 1000), ElementsAre(files[0]));
}

}  // namespace
}  // namespace sudte::operations
