#include "http/event_loop.hpp"

#include <algorithm>
#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <csignal>
#include <map>
#include <optional>
#include <thread>
#include <unordered_map>

#include "http/internal/reactor.hpp"

namespace sudte::http {
namespace {

// Many timers on one alarm, which is only ever moved earlier. Most timers are timeouts that get cancelled, and so
// cost no system call.
class Timers {
 public:
  explicit Timers(boost::asio::io_context& context) : alarm_(context) {}

  Executor::TimerId add(Duration delay, Executor::Callback callback) {
    constexpr Duration kLongest = std::chrono::years(100);  // More would overflow the clock.
    const Time due = Time::clock::now() + std::clamp(delay, Duration::zero(), kLongest);
    const Executor::TimerId id = ++last_id_;
    by_id_.emplace(id, by_time_.emplace(due, Timer{id, std::move(callback)}));
    ring_by(due);
    return id;
  }

  void cancel(Executor::TimerId id) {
    if (const auto place = by_id_.extract(id)) by_time_.erase(place.mapped());
  }

 private:
  using Time = std::chrono::steady_clock::time_point;
  struct Timer {
    Executor::TimerId id;
    Executor::Callback callback;
  };
  using Queue = std::multimap<Time, Timer>;

  void ring_by(Time due) {
    if (due >= rings_at_) return;
    rings_at_ = due;
    alarm_.expires_at(due);
    alarm_.async_wait([this](boost::system::error_code moved) {
      if (!moved) run_due();
    });
  }

  void run_due() {
    const Time now = Time::clock::now();
    rings_at_ = Time::max();
    if (const auto later = by_time_.upper_bound(now); later != by_time_.end()) ring_by(later->first);
    while (!by_time_.empty() && by_time_.begin()->first <= now) {
      const auto due = by_time_.extract(by_time_.begin());
      by_id_.erase(due.mapped().id);
      due.mapped().callback();
    }
  }

  boost::asio::steady_timer alarm_;
  Time rings_at_ = Time::max();
  Queue by_time_;
  std::unordered_map<Executor::TimerId, Queue::iterator> by_id_;
  Executor::TimerId last_id_ = 0;
};

void call_on_every_signal(boost::asio::signal_set& signals, const Executor::Callback& callback) {
  signals.async_wait([&signals, &callback](boost::system::error_code cancelled, int /*signal*/) {
    if (cancelled) return;
    call_on_every_signal(signals, callback);
    callback();
  });
}

}  // namespace

struct EventLoop::State {
  explicit State(unsigned count) : worker_count(count), workers(count) {}

  Reactor reactor;
  boost::asio::executor_work_guard<boost::asio::io_context::executor_type> runs_when_idle{
      reactor.context.get_executor()};
  Timers timers{reactor.context};
  Callback on_termination;
  std::optional<boost::asio::signal_set> signals;
  std::atomic<int> unfinished_work = 0;
  unsigned worker_count;
  boost::asio::thread_pool workers;  // Last, since its threads use the rest.
};

EventLoop::EventLoop(unsigned workers)
    : state_(
          std::make_unique<State>(workers > 0 ? workers : std::clamp(std::thread::hardware_concurrency(), 2U, 16U))) {
  std::signal(SIGPIPE, SIG_IGN);
}

EventLoop::~EventLoop() = default;

// NOLINTNEXTLINE(bugprone-exception-escape): ending the process is the intent.
void EventLoop::run() noexcept {
  state_->reactor.context.run();
  // The work borrows from coroutines, which the caller may now destroy.
  while (const int left = state_->unfinished_work) state_->unfinished_work.wait(left);
  state_->reactor.context.restart();
}

unsigned EventLoop::worker_count() const { return state_->worker_count; }

void EventLoop::stop() { state_->reactor.context.stop(); }

void EventLoop::on_termination(Callback callback) {
  state_->on_termination = std::move(callback);
  if (state_->signals) return;
  call_on_every_signal(state_->signals.emplace(state_->reactor.context, SIGTERM, SIGINT), state_->on_termination);
}

void EventLoop::post(Callback callback) { boost::asio::post(state_->reactor.context, std::move(callback)); }

Executor::TimerId EventLoop::after(Duration delay, Callback callback) {
  return state_->timers.add(delay, std::move(callback));
}

void EventLoop::cancel(TimerId timer) { state_->timers.cancel(timer); }

void EventLoop::offload(Callback work, Callback done) {
  State& state = *state_;
  ++state.unfinished_work;
  boost::asio::post(state.workers, [&state, work = std::move(work), done = std::move(done)]() mutable {
    std::exchange(work, nullptr)();  // What it captured is gone before `done` runs.
    boost::asio::post(state.reactor.context, std::move(done));
    if (--state.unfinished_work == 0) state.unfinished_work.notify_all();
  });
}

EventLoop::Reactor& EventLoop::reactor() { return state_->reactor; }

}  // namespace sudte::http
