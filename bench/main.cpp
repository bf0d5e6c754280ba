#include <algorithm>
#include <array>
#include <iostream>

#include "bench/scenarios.hpp"
#include "support/postgres_server.hpp"

namespace {

using namespace sudte;

struct Scenario {
  std::string_view name;
  bool uses_postgres = false;
  void (*measure)(bench::Rig&) = nullptr;
};

constexpr std::array kScenarios{
    Scenario{"sqlite", false, bench::measure_issuing}, Scenario{"postgres", true, bench::measure_issuing},
    Scenario{"drain", false, bench::measure_drain}, Scenario{"scale", false, bench::measure_scale},
    Scenario{"handover", false, bench::measure_handover}};

}  // namespace

// sudte_bench SUDTE_BINARY POSTGRES_PROGRAMS [SCENARIO...]
int main(int argc, char** argv) try {
  const std::vector<std::string_view> words(argv + 1, argv + argc);
  const auto is_known = [](std::string_view name) { return std::ranges::count(kScenarios, name, &Scenario::name) > 0; };
  if (words.size() < 2 || !std::all_of(words.begin() + 2, words.end(), is_known)) {
    std::cerr << "usage: ./dev bench [sqlite] [postgres] [drain] [scale] [handover]\n";
    return 2;
  }
  for (const Scenario& scenario : kScenarios) {
    if (words.size() > 2 && std::ranges::count(words, scenario.name) == 0) continue;
    std::cout << scenario.name << '\n' << std::flush;
    std::optional<test::PostgresServer> postgres;
    if (scenario.uses_postgres) postgres.emplace(words[1]);
    bench::Rig rig(words[0], postgres ? postgres->url() : "");
    scenario.measure(rig);
  }
  return 0;
} catch (const std::exception& cause) {
  std::cerr << cause.what() << '\n';
  return 1;
}
