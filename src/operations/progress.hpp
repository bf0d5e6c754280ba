#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "base/time.hpp"

namespace sudte::operations {

// Tells how far long work has come, on standard error: a bar on a terminal, and otherwise a line now and then.
class Progress {
 public:
  explicit Progress(const Clock& clock);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { erase(); }

  // A total of zero is one that cannot be known.
  void show(std::string_view stage, int64_t done = 0, int64_t total = 0);
  // show(), for one stage.
  std::function<void(int64_t, int64_t)> meter(std::string stage);
  // A line of the result, on standard output.
  void print(std::string_view line);

 private:
  void erase();

  const Clock& clock_;
  bool on_terminal_;
  bool is_drawn_ = false;
  Instant shown_at_;
};

}  // namespace sudte::operations
