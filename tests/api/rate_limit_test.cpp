#include "api/rate_limit.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace sudte::api {
namespace {

using namespace std::chrono_literals;

constexpr Instant kOpening{std::chrono::sys_days{2026y / 6 / 15}};

int burst(RateLimit& limit, const std::string& key_id, Instant now) {
  int allowed = 0;
  while (limit.allows(ApiKeyId(key_id), now)) ++allowed;
  return allowed;
}

TEST(RateLimit, HoldsTwoSecondsOfRequestsHoweverLongItRests) {
  RateLimit limit(10);
  EXPECT_EQ(burst(limit, "a", kOpening), 20);
  EXPECT_EQ(burst(limit, "a", kOpening + 24h), 20);
}

TEST(RateLimit, RefillsAtItsRateAndChargesNothingForARefusal) {
  RateLimit limit(10);
  burst(limit, "a", kOpening);
  EXPECT_EQ(burst(limit, "a", kOpening + 99ms), 0);
  EXPECT_EQ(burst(limit, "a", kOpening + 100ms), 1);
  EXPECT_EQ(burst(limit, "a", kOpening + 1100ms), 10);
}

TEST(RateLimit, KeepsEachKeyApart) {
  RateLimit limit(1);
  burst(limit, "a", kOpening);
  EXPECT_EQ(burst(limit, "b", kOpening), 2);
}

TEST(RateLimit, GoesOnAfterTheClockIsSetBack) {
  RateLimit limit(10);
  burst(limit, "a", kOpening);
  EXPECT_EQ(burst(limit, "a", kOpening - 1h), 0);
  EXPECT_EQ(burst(limit, "a", kOpening - 1h + 1s), 10);
}

TEST(RateLimit, GivesAGreedyCallerExactlyItsRate) {
  for (uint64_t seed = 1; seed <= 100; ++seed) {
    SeededRandom random(seed);
    const auto per_second = static_cast<int64_t>(1 + random.below(50));
    RateLimit limit(per_second);
    int64_t allowed = burst(limit, "a", kOpening);
    Duration elapsed{};
    for (int step = 0; step < 100; ++step) {
      elapsed += Duration(random.below(1000));
      allowed += burst(limit, "a", kOpening + elapsed);
    }
    ASSERT_EQ(allowed, (elapsed + 2s).count() * per_second / 1000) << "seed " << seed;
  }
}

}  // namespace
}  // namespace sudte::api
