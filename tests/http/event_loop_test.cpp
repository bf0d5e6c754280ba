#include "http/event_loop.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <string>
#include <thread>

namespace sudte::http {
namespace {

TEST(EventLoop, RunsTimersInOrderExceptTheCancelled) {
  EventLoop loop(1);
  std::string order;
  loop.after(Duration::max(), [&] { order += "never"; });
  loop.after(Duration(1), [&] { order += "a"; });
  const auto cancelled = loop.after(Duration(2), [&] { order += "cancelled"; });
  loop.after(Duration(3), [&] { order += "b"; });
  loop.cancel(cancelled);
  loop.cancel(cancelled);
  run_until_done(loop, sleep_for(loop, Duration(4)));
  EXPECT_EQ(order, "ab");
}

TEST(EventLoop, ATimerThatRanLeavesTheOthersAlone) {
  EventLoop loop(1);
  bool ran = false;
  const auto later = loop.after(Duration(200), [&] { ran = true; });
  const auto spent = loop.after(Duration(0), [&] { loop.cancel(later); });
  run_until_done(loop, sleep_for(loop, Duration(200)));
  loop.cancel(spent);
  EXPECT_FALSE(ran);
}

TEST(EventLoop, WorksElsewhereAndFinishesOnItsOwnThread) {
  EventLoop loop(4);
  const auto own = std::this_thread::get_id();
  int left = 1000;
  for (int job = 0; job < 1000; ++job) {
    loop.offload([&] { EXPECT_NE(std::this_thread::get_id(), own); },
                 [&] {
                   EXPECT_EQ(std::this_thread::get_id(), own);
                   if (--left == 0) loop.stop();
                 });
  }
  loop.run();
  EXPECT_EQ(left, 0);
}

TEST(EventLoop, HearsEachRequestToTerminate) {
  EventLoop loop(1);
  int heard = 0;
  loop.on_termination([&] {
    ++heard;
    loop.stop();
  });
  for (const int signal : {SIGTERM, SIGINT}) {
    std::raise(signal);
    loop.run();
  }
  EXPECT_EQ(heard, 2);
}

}  // namespace
}  // namespace sudte::http
