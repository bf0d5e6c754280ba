#include "engine/documents/report_queue.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <vector>

#include "support/instant_executor.hpp"

namespace sudte::engine {
namespace {

using namespace std::chrono_literals;
using enum ReportQueue::Kind;

class ReportQueueTest : public testing::Test, public Clock {
 protected:
  Instant now() const override { return Instant(executor.now); }

  Task<> work(ReportQueue::Kind kind, std::string owner, Duration length) {
    auto place = queue.join(kind, owner);
    if (!place) {
      ++turned_away;
      co_return;
    }
    const auto worker = co_await place->wait_for_worker();
    if (!worker) {
      gave_up_at.push_back(executor.now);
      co_return;
    }
    served.push_back(owner);
    EXPECT_EQ(threads.used(), 1);
    co_await sleep_for(executor, length);
  }

  void flood(ReportQueue::Kind kind, const std::string& owner, int jobs, Duration length = 1ms) {
    for (int job = 0; job < jobs; ++job) tasks.spawn(work(kind, owner, length));
  }

  auto served_before(const std::string& owner) const { return std::ranges::find(served, owner) - served.begin(); }

  InstantExecutor executor;
  Budget threads{executor, 1};
  ReportQueue queue{executor, *this, threads, 1};
  std::vector<std::string> served;
  std::vector<Duration> gave_up_at;
  size_t turned_away = 0;
  TaskGroup tasks;
};

TEST_F(ReportQueueTest, AFloodOnOneLinkIsTurnedAwayAndLetsAnotherLinkPass) {
  flood(kLink, "flooded", 300);
  flood(kLink, "other", 1);
  executor.run();
  EXPECT_EQ(turned_away, 300 - ReportQueue::limits_of(kLink).of_owner);
  EXPECT_EQ(served_before("other"), 1);
}

TEST_F(ReportQueueTest, AFloodOnEveryLinkLetsTheIssuerPass) {
  for (int link = 0; link < 100; ++link) flood(kLink, std::to_string(link), 3);
  flood(kIssuer, "till", 1);
  executor.run();
  EXPECT_EQ(turned_away, 300 - ReportQueue::limits_of(kLink).of_kind);
  EXPECT_EQ(served_before("till"), 1);
}

TEST_F(ReportQueueTest, OneAccountLetsAnotherPass) {
  flood(kIssuer, "busy", 200);
  flood(kIssuer, "quiet", 1);
  executor.run();
  EXPECT_EQ(served.size(), 201);
  EXPECT_EQ(served_before("quiet"), 1);
}

TEST_F(ReportQueueTest, AWaitHasOneDeadlineAndLeavesNothingBehind) {
  flood(kMonth, "slow", 1, 1h);
  flood(kLink, "link", 4);
  executor.run();
  EXPECT_THAT(gave_up_at, testing::ElementsAreArray(std::vector(4, ReportQueue::limits_of(kLink).longest_wait)));
  flood(kLink, "link", 4);
  executor.run();
  EXPECT_EQ(served.size(), 5);
  EXPECT_EQ(threads.used(), 0);
}

}  // namespace
}  // namespace sudte::engine
