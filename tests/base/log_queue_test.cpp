#include "base/log_queue.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <future>

#include "base/log.hpp"
#include "base/text.hpp"

namespace sudte::log {
namespace {

class LogQueueTest : public testing::Test {
 protected:
  static constexpr size_t kCapacity = 100'000;

  static std::array<int, 2> new_pipe() {
    std::array<int, 2> made{};
    invariant(pipe(made.data()) == 0, "no pipe");
    return made;
  }

  static std::string line(size_t number) { return concat(zero_padded(number, 9), "\n"); }

  std::string flush_to_a_reader() {
    auto reading = std::async(std::launch::async, [this] {
      std::string text;
      std::array<char, 4096> space{};
      for (ssize_t count = 0; (count = read(ends[0], space.data(), space.size())) > 0;)
        text.append(space.data(), count);
      return text;
    });
    EXPECT_TRUE(queue.flush(std::chrono::minutes(1)));
    close(ends[1]);
    std::string text = reading.get();
    close(ends[0]);
    return text;
  }

  std::array<int, 2> ends = new_pipe();
  Queue queue{ends[1], kCapacity, [](uint64_t dropped) { return concat("lost ", std::to_string(dropped), "\n"); }};
};

TEST_F(LogQueueTest, WritesEveryLineInOrder) {
  std::string expected;
  for (size_t number = 0; number < kCapacity / 10; ++number) {
    queue.push(line(number));
    expected += line(number);
  }
  EXPECT_EQ(flush_to_a_reader(), expected);
  EXPECT_EQ(queue.dropped(), 0U);
}

TEST_F(LogQueueTest, DropsAndCountsWhatNobodyReadsAndSaysSoLater) {
  constexpr size_t kLines = 300'000;
  for (size_t number = 0; number < kLines; ++number) queue.push(line(number));
  EXPECT_FALSE(queue.flush(Duration(10)));
  EXPECT_GT(queue.dropped(), kLines / 2);

  const std::string text = flush_to_a_reader();
  uint64_t written = 0;
  uint64_t told = 0;
  for (const std::string_view each : split(text, '\n')) {
    if (each.starts_with("lost ")) told += parse_integer(each.substr(5)).value();
    if (all_digits(each)) ++written;
  }
  EXPECT_EQ(told, queue.dropped());
  EXPECT_EQ(written + told, kLines);
}

TEST(LogDeathTest, TheLastLinesOutliveTheProcess) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto log_and_fail = [] {
    info("first");
    info("second");
    invariant_failed("on purpose");
  };
  EXPECT_DEATH(log_and_fail(), "first.*second.*on purpose");
}

}  // namespace
}  // namespace sudte::log
