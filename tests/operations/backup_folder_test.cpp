#include "operations/records/backup_folder.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "base/log.hpp"
#include "base/random.hpp"
#include "store/upkeep/last_backup.hpp"

namespace sudte::operations {
namespace {

using namespace std::chrono_literals;
using Names = std::set<std::string>;

class BackupFolderTest : public testing::Test, public Clock {
 protected:
  static constexpr uintmax_t kLeftForTheStore = uintmax_t{2} << 30U;

  BackupFolderTest() {
    log::set_level(log::Level::kOff);
    std::filesystem::create_directories(location.folder);
  }
  void TearDown() override { std::filesystem::remove_all(root); }

  Instant now() const override { return time; }

  // A new object each time, as after a restart.
  Duration run(const std::stop_token& stop = {}) {
    return BackupFolder(location, settings, *this).back_up_if_due(stop);
  }

  Names names() const {
    Names found;
    for (const auto& entry : std::filesystem::directory_iterator(settings.folder))
      found.insert(entry.path().filename());
    found.erase(".backup.lock");
    return found;
  }

  uintmax_t bytes_used() const {
    uintmax_t bytes = 0;
    for (const std::string& name : names()) bytes += std::filesystem::file_size(settings.folder / name);
    return bytes;
  }

  void write_hourly(int count) {
    for (; count > 0; --count, time += 1h) run();
  }

  std::filesystem::space_info space() const {
    return {.capacity = kLeftForTheStore * 100, .available = room_for_backups + kLeftForTheStore - bytes_used()};
  }

  Instant time = std::chrono::sys_days(2026y / 12 / 25);
  uintmax_t room_for_backups = kLeftForTheStore;
  SystemRandom random;
  std::filesystem::path root = std::filesystem::temp_directory_path() / new_id("backups", time, random);
  store::Location location{root / "data"};
  BackupSettings settings{root / "backups", 1h, [this](const std::filesystem::path&) { return space(); }};
};

TEST_F(BackupFolderTest, ARestartNeitherPostponesOneNorAddsOne) {
  EXPECT_EQ(run(), 1h);
  time += 40min;
  EXPECT_EQ(run(), 20min);
  EXPECT_EQ(names().size(), 1U);
  time += 20min;
  run();
  EXPECT_EQ(names().size(), 2U);
  EXPECT_EQ(store::last_backup_at(*store::connect(location).value()), time);
}

TEST_F(BackupFolderTest, AClockSetBackPostponesNone) {
  run();
  time -= 24h;
  run();
  EXPECT_EQ(names().size(), 2U);
}

TEST_F(BackupFolderTest, RemovesItsOwnLeftoversAndSurplusAndNothingElse) {
  settings.every = 1s;
  run();
  const std::string first = *names().begin();
  const Names foreign{"2026-12-24.sudte", "by-hand.sudte.partial-abcdef", backup_name(time, "another"), first + ".gz"};
  for (const std::string& name : foreign) std::ofstream(settings.folder / name) << "x";
  for (const char* ending : {".partial-abcdef", ".partial-abcdef-journal"}) {
    std::ofstream(settings.folder / (first + ending)) << "x";
  }
  for (int count = 0; count < 4; ++count) {
    time += 1s;
    run();
  }
  EXPECT_THAT(names(), testing::IsSupersetOf(foreign));
  EXPECT_EQ(names().size(), foreign.size() + 3);
  EXPECT_FALSE(names().contains(first));
}

TEST_F(BackupFolderTest, GivesUpOldOnesForANewOneWhenTheDiskIsShort) {
  write_hourly(4);
  const Names before = names();
  room_for_backups = bytes_used();
  run();
  EXPECT_LE(bytes_used(), room_for_backups);
  EXPECT_FALSE(names().contains(*before.begin()));
  EXPECT_TRUE(names().contains(*before.rbegin()));
  EXPECT_GT(*names().rbegin(), *before.rbegin());
}

TEST_F(BackupFolderTest, LeavesTheDiskToTheStoreAndKeepsTheNewest) {
  write_hourly(3);
  const std::string newest = *names().rbegin();
  room_for_backups = 0;
  EXPECT_THROW(run(), std::runtime_error);
  EXPECT_EQ(names(), Names{newest});
}

TEST_F(BackupFolderTest, AbandonsOneWhenTheDiskFillsMeanwhile) {
  settings.space = [this](const std::filesystem::path&) {
    return names().empty() ? space() : std::filesystem::space_info{.capacity = kLeftForTheStore};
  };
  EXPECT_THROW(run(), std::runtime_error);
  EXPECT_EQ(names(), Names{});
}

TEST_F(BackupFolderTest, AbandonsOneWhenAskedToStop) {
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(run(stop.get_token()), std::runtime_error);
  EXPECT_EQ(names(), Names{});
  EXPECT_EQ(store::last_backup_at(*store::connect(location).value()), std::nullopt);
}

}  // namespace
}  // namespace sudte::operations
