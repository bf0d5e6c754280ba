#include "base/log_queue.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <climits>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace sudte::log {
namespace {

// A line that follows a quiet spell is written at once. Those behind it share a write, and wake nobody.
constexpr Duration kBetweenWrites{20};

// Whole lines that a pipe takes in one piece, so that another writer's output never lands inside one.
std::string_view first_lines(std::string_view text) {
  const size_t end = text.rfind('\n', PIPE_BUF - 1);
  return text.substr(0, end == std::string_view::npos ? PIPE_BUF : end + 1);
}

}  // namespace

struct Queue::State {
  void run() {
    std::string batch;
    std::unique_lock lock(mutex);
    while (true) {
      is_idle = true;
      if (lines.empty()) emptied.notify_all();
      wanted.wait(lock, [this] { return !lines.empty() || is_closed; });
      if (lines.empty()) return;
      is_idle = false;
      batch.swap(lines);
      const uint64_t untold = dropped - told;
      lock.unlock();
      if (write(batch) && untold > 0 && write(notice(untold))) told += untold;
      batch.clear();
      lock.lock();
      wanted.wait_for(lock, kBetweenWrites, [this] { return flushers > 0 || lines.size() > capacity / 2; });
    }
  }

  bool write(std::string_view text) {
    while (!text.empty()) {
      const std::string_view piece = first_lines(text);
      const ssize_t count = ::write(descriptor, piece.data(), piece.size());
      if (count > 0) {
        text.remove_prefix(static_cast<size_t>(count));
        ++writes;
      } else if (errno == EAGAIN) {
        pollfd output{.fd = descriptor, .events = POLLOUT};
        ::poll(&output, 1, -1);
      } else if (errno != EINTR) {
        dropped += static_cast<uint64_t>(std::ranges::count(text, '\n'));
        return false;
      }
    }
    return true;
  }

  const int descriptor;
  const size_t capacity;
  const Notice notice;
  std::atomic<uint64_t> dropped = 0;
  std::atomic<uint64_t> writes = 0;
  uint64_t told = 0;  // Of the dropped. For the queue's thread alone.

  std::mutex mutex;  // Guards all below.
  std::condition_variable wanted;
  std::condition_variable emptied;
  std::string lines;
  int flushers = 0;
  bool is_idle = true;
  bool is_closed = false;
};

Queue::Queue(int descriptor, size_t capacity_bytes, Notice notice)
    : state_(new State{descriptor, capacity_bytes, std::move(notice)}) {
  std::thread([state = state_] { state->run(); }).detach();
}

Queue::~Queue() {
  const std::scoped_lock lock(state_->mutex);
  state_->is_closed = true;
  state_->wanted.notify_one();
}

void Queue::push(std::string_view line) {
  State& state = *state_;
  std::unique_lock lock(state.mutex);
  if (!state.lines.empty() && state.lines.size() + line.size() > state.capacity) {
    ++state.dropped;
    return;
  }
  state.lines += line;
  const bool must_wake = std::exchange(state.is_idle, false) || state.lines.size() > state.capacity / 2;
  lock.unlock();
  if (must_wake) state.wanted.notify_one();
}

bool Queue::flush(Duration patience) {
  constexpr int kMostRounds = 10;
  State& state = *state_;
  std::unique_lock lock(state.mutex);
  ++state.flushers;
  state.wanted.notify_one();
  bool is_empty = false;
  for (int round = 0; round < kMostRounds && !is_empty; ++round) {
    const uint64_t writes_before = state.writes;
    is_empty = state.emptied.wait_for(lock, patience, [&] { return state.is_idle && state.lines.empty(); });
    if (state.writes == writes_before) break;
  }
  --state.flushers;
  return is_empty;
}

uint64_t Queue::dropped() const { return state_->dropped; }

}  // namespace sudte::log
