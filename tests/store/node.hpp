#pragma once

#include <future>
#include <latch>

#include "fixture.hpp"
#include "http/event_loop.hpp"
#include "store/tables/sequences.hpp"

namespace sudte::store {

// A server's store, and what became of each write that it was given.
class Node {
 public:
  explicit Node(const Location& location) : store_(open_store(location, loop_).value()) {}

  Store& store() { return *store_; }
  Executor& executor() { return loop_; }

  template <class T>
  T wait_for(Task<T> task) {
    return run_until_done(loop_, std::move(task));
  }

  // Keeps the writers busy until finish(), so that the writes begun meanwhile share one transaction. Once only.
  void hold_writers() {
    for (const ScopeId scope : {ScopeId{901}, ScopeId{902}}) {
      std::promise<void> busy;
      tasks_.spawn(hold(scope, busy));
      // The loop is what wakes an idle writer.
      const std::future<void> is_busy = busy.get_future();
      while (is_busy.wait_for(0s) != std::future_status::ready) wait_for(sleep_for(loop_, 1ms));
      if (!store_->is_shared()) break;
    }
  }

  void begin(Store::Work work, ScopeId scope = kOurs) {
    written_.push_back(false);
    tasks_.spawn(write(std::move(work), scope, written_.size() - 1));
  }

  void release() {
    if (!std::exchange(is_released_, true)) released_.count_down();
  }

  // Whether the write that was begun in that place has been committed.
  bool is_written(size_t index) {
    wait_for(sleep_for(loop_, 1ms));
    return written_.at(index);
  }

  std::vector<bool> finish() {
    release();
    while (tasks_.size() > 0) wait_for(sleep_for(loop_, 1ms));
    return std::exchange(written_, {});
  }

  bool writes(Store::Work work) {
    begin(std::move(work));
    return finish().front();
  }

 private:
  Task<> write(Store::Work work, ScopeId scope, size_t index) {
    try {
      co_await store_->write(scope, std::ref(work));
      written_[index] = true;
    } catch (const Unavailable&) {
      written_[index] = false;
    }
  }

  Task<> hold(ScopeId scope, std::promise<void>& busy) {
    co_await store_->write(scope, [&](Connection&) {
      busy.set_value();
      released_.wait();
    });
  }

  std::latch released_{1};
  bool is_released_ = false;
  http::EventLoop loop_{1};
  std::vector<bool> written_;
  TaskGroup tasks_;
  std::unique_ptr<Store> store_;
};

inline Store::Work inserting(const std::string& name, const std::string& value = "") {
  return [=](Connection& db) { db.execute("INSERT INTO settings (name, value) VALUES ($1, $2)", {name, value}); };
}

inline void draw_number(Connection& db) {
  Sequence sequence = find_sequence(db, kOurs, 2026, "M001");
  ++sequence.last_number;
  save_sequence(db, kOurs, sequence);
}

}  // namespace sudte::store
