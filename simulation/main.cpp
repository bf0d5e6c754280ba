#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <iostream>
#include <mutex>
#include <thread>

#include "base/log.hpp"
#include "base/text.hpp"
#include "simulation/run.hpp"

namespace sudte::simulation {
namespace {

constexpr std::string_view kUsage = "usage: ./dev simulate [--first-seed N] [--seeds COUNT] [--trace]\n";
// One seed in this many is run twice, to see that it repeats exactly.
constexpr uint64_t kRepeatEvery = 50;

struct Options {
  uint64_t first_seed = 1;
  uint64_t seeds = 2000;
  bool traces = false;
};

std::optional<Options> read_options(const std::vector<std::string_view>& words) {
  Options options;
  for (size_t at = 0; at < words.size(); ++at) {
    if (words[at] == "--trace") {
      options.traces = true;
      continue;
    }
    const bool is_first_seed = words[at] == "--first-seed";
    if ((!is_first_seed && words[at] != "--seeds") || ++at == words.size()) return std::nullopt;
    const int64_t number = parse_integer(words[at]).value_or(-1);
    if (number < (is_first_seed ? 0 : 1)) return std::nullopt;
    (is_first_seed ? options.first_seed : options.seeds) = static_cast<uint64_t>(number);
  }
  return options;
}

std::string how_to_repeat(uint64_t seed) {
  return concat("Repeat it with: ./dev simulate --first-seed ", std::to_string(seed), " --seeds 1 --trace\n");
}

thread_local std::string last_words;

// A broken invariant aborts, and its seed must not be lost.
void on_fatal_signal(int /*signal*/) {
  [[maybe_unused]] const auto written = write(STDOUT_FILENO, last_words.data(), last_words.size());
  _exit(1);
}

class Campaign {
 public:
  explicit Campaign(const Options& options) : options_(options) {}

  // Whether every seed passed.
  bool run() {
    const auto began = std::chrono::steady_clock::now();
    {
      std::vector<std::jthread> workers(options_.traces ? 1 : std::max(1U, std::thread::hardware_concurrency()));
      for (std::jthread& worker : workers) worker = std::jthread([this] { work(); });
    }
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    if (!failures_.empty()) {
      const auto& [seed, violation] = *failures_.begin();
      std::cout << "seed " << seed << " failed: " << violation << '\n' << how_to_repeat(seed);
      return false;
    }
    for (const auto& [what, count] : counts_) std::cout << "  " << count << ' ' << what << '\n';
    std::cout << options_.seeds << " seeds passed, from " << options_.first_seed << ", at "
              << static_cast<int>(static_cast<double>(options_.seeds) / took.count()) << " a second\n";
    return true;
  }

 private:
  void work() {
    Installation installation;
    for (uint64_t index = next_++; index < options_.seeds; index = next_++) {
      const uint64_t seed = options_.first_seed + index;
      last_words = concat("seed ", std::to_string(seed), " failed: the process stopped\n", how_to_repeat(seed));
      Report report = run_seed(installation, seed, options_.traces);
      if (seed % kRepeatEvery == 0 && run_seed(installation, seed, false).digest != report.digest) {
        report.violation = "two runs of it differ";
      }
      const std::scoped_lock lock(mutex_);
      for (const auto& [what, count] : report.counts) counts_[what] += count;
      if (!report.violation.empty()) failures_[seed] = report.violation;
      if (!failures_.empty()) return;
    }
  }

  const Options& options_;
  std::atomic<uint64_t> next_ = 0;
  std::mutex mutex_;  // Guards the two maps.
  std::map<std::string_view, uint64_t> counts_;
  std::map<uint64_t, std::string> failures_;
};

}  // namespace
}  // namespace sudte::simulation

int main(int argc, char** argv) {
  using namespace sudte::simulation;
  const auto options = read_options({argv + 1, argv + argc});
  if (!options) {
    std::cerr << kUsage;
    return 2;
  }
  sudte::log::set_level(sudte::log::Level::kOff);
  for (const int signal : {SIGABRT, SIGSEGV}) std::signal(signal, on_fatal_signal);
  return Campaign(*options).run() ? 0 : 1;
}
