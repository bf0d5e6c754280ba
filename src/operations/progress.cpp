#include "operations/progress.hpp"

#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "base/text.hpp"

namespace sudte::operations {
namespace {

constexpr Duration kBarInterval{100};
constexpr Duration kLineInterval = std::chrono::seconds(5);
constexpr int64_t kBarWidth = 24;
constexpr std::string_view kEraseLine = "\r\x1b[K";

std::string bar_of(int64_t done, int64_t total) {
  std::string bar(static_cast<size_t>(std::min(done, total) * kBarWidth / total), '#');
  bar.resize(kBarWidth, '.');
  return concat("[", bar, "] ");
}

}  // namespace

Progress::Progress(const Clock& clock)
    : clock_(clock), on_terminal_(isatty(STDERR_FILENO) == 1), shown_at_(clock.now()) {}

void Progress::show(std::string_view stage, int64_t done, int64_t total) {
  const Instant now = clock_.now();
  // A stage with no total is shown once only, so a terminal must not miss it.
  const bool is_due =
      on_terminal_ ? !is_drawn_ || total == 0 || now >= shown_at_ + kBarInterval : now >= shown_at_ + kLineInterval;
  if (!is_due) return;
  shown_at_ = now;
  const std::string count = total > 0 ? concat(": ", std::to_string(done), " of ", std::to_string(total)) : "";
  if (on_terminal_) {
    std::cerr << concat(kEraseLine, total > 0 ? bar_of(done, total) : "", stage, count);
    is_drawn_ = true;
  } else {
    std::cerr << concat(stage, count, "\n");
  }
}

std::function<void(int64_t, int64_t)> Progress::meter(std::string stage) {
  return [this, stage = std::move(stage)](int64_t done, int64_t total) { show(stage, done, total); };
}

void Progress::print(std::string_view line) {
  erase();
  std::cout << line << '\n' << std::flush;
}

void Progress::erase() {
  if (is_drawn_) std::cerr << kEraseLine;
  is_drawn_ = false;
}

}  // namespace sudte::operations
