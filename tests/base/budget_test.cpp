#include "base/budget.hpp"

#include <gmock/gmock.h>

#include <vector>

#include "support/instant_executor.hpp"

namespace sudte {
namespace {

using namespace std::chrono_literals;

class BudgetTest : public testing::Test {
 protected:
  // Notes the amount if it gets its share, and zero if it does not.
  Task<> use(size_t amount, Duration length, std::optional<Duration> patience = std::nullopt) {
    const auto share = co_await budget.take(amount, patience);
    served.push_back(share ? amount : 0);
    co_await sleep_for(executor, length);
  }

  InstantExecutor executor;
  Budget budget{executor, 10};
  std::vector<size_t> served;
  TaskGroup tasks;
};

TEST_F(BudgetTest, ServesInOrderAndWithinItsCapacity) {
  for (const size_t amount : {6, 5, 1, 30}) tasks.spawn(use(amount, 1s));
  EXPECT_EQ(budget.used(), 6);
  EXPECT_FALSE(budget.try_take(1)) << "it would pass those who wait";
  executor.run();
  EXPECT_THAT(served, testing::ElementsAre(6, 5, 1, 30));
  EXPECT_EQ(executor.now, 3s);
  EXPECT_EQ(budget.used(), 0);
}

TEST_F(BudgetTest, OneWhoGivesUpMakesWayForTheNext) {
  tasks.spawn(use(6, 10s));
  tasks.spawn(use(5, 0s, 1s));
  tasks.spawn(use(2, 0s, 2s));
  executor.run();
  EXPECT_THAT(served, testing::ElementsAre(6, 0, 2));
}

TEST_F(BudgetTest, ATaskThatIsDestroyedLeavesNothingBehind) {
  {
    TaskGroup doomed;
    for (const size_t amount : {6, 5, 5}) doomed.spawn(use(amount, 1s));
    EXPECT_EQ(budget.waiting(), 2);
  }
  EXPECT_EQ(budget.waiting() + budget.used(), 0);
}

}  // namespace
}  // namespace sudte
