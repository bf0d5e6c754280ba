#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "base/time.hpp"

namespace sudte::log {

// Lines on their way to a descriptor whose reader may stop reading. Only the queue's own thread ever blocks on it, and
// nobody joins that thread. Safe from any thread.
class Queue {
 public:
  // Gives the line that tells of so many dropped ones.
  using Notice = std::function<std::string(uint64_t dropped)>;

  Queue(int descriptor, size_t capacity_bytes, Notice notice);
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;
  ~Queue();

  // With its line feed. It is dropped if the queue is full.
  void push(std::string_view line);
  // Waits until all is written. False if the reader took nothing for `patience`, or is not done in ten times that.
  bool flush(Duration patience);
  uint64_t dropped() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace sudte::log
