#include "base/task.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <stdexcept>

#include "support/instant_executor.hpp"

namespace sudte {
namespace {

Task<int> one() { co_return 1; }

Task<> count_up(int times, int& sum) {
  while (times-- > 0) sum += co_await one();
}

Task<> sleep_holding(Executor& executor, [[maybe_unused]] std::shared_ptr<int> resource) {
  co_await sleep_for(executor, Duration(10));
}

Task<> catch_from_worker(Executor& executor, std::string& caught) {
  try {
    co_await offload(executor, []() -> int { throw std::runtime_error("full"); });
  } catch (const std::runtime_error& error) {
    caught = error.what();
  }
}

TEST(Task, ALongLoopOfReadyTasksKeepsTheStackFlat) {
  int sum = 0;
  TaskGroup().spawn(count_up(500'000, sum));
  EXPECT_EQ(sum, 500'000);
}

TEST(Task, AWorkersExceptionReachesTheCaller) {
  InstantExecutor executor;
  TaskGroup group;
  std::string caught;
  group.spawn(catch_from_worker(executor, caught));
  EXPECT_EQ(group.size(), 1U);
  executor.run();
  EXPECT_EQ(caught, "full");
  EXPECT_EQ(group.size(), 0U);
}

TEST(Task, AGroupDestroysWhatHasNotFinished) {
  InstantExecutor executor;
  const auto resource = std::make_shared<int>();
  {
    TaskGroup group;
    group.spawn(sleep_holding(executor, resource));
    EXPECT_EQ(resource.use_count(), 2);
  }
  EXPECT_EQ(resource.use_count(), 1);
}

TEST(Signal, WakesEachWaiterOnceAndRemembersNothing) {
  InstantExecutor executor;
  Signal signal(executor);
  TaskGroup group;
  signal.notify();
  group.spawn(signal.wait());
  group.spawn(signal.wait_at_most(Duration(10)));
  executor.run();
  EXPECT_EQ(group.size(), 1U);

  group.spawn(signal.wait_at_most(Duration(1000)));
  signal.notify();
  signal.notify();
  executor.run();
  EXPECT_EQ(group.size(), 0U);
  EXPECT_EQ(executor.now, Duration(10));
}

}  // namespace
}  // namespace sudte
