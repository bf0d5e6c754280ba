#include <algorithm>
#include <array>
#include <iostream>

#include "bench/scenarios.hpp"

namespace {

using namespace sudte;
using namespace sudte::bench;

struct Scenario {
  std::string_view name;
  Dialect dialect{};
  void (*measure)(const Setup&, Dialect) = nullptr;
};

constexpr std::array kScenarios{Scenario{"sqlite", Dialect::kSqlite, measure_issuing},
                                Scenario{"postgres", Dialect::kPostgres, measure_issuing},
                                Scenario{"against-sqlite", Dialect::kSqlite, measure_against},
                                Scenario{"against-postgres", Dialect::kPostgres, measure_against},
                                Scenario{"accounts", Dialect::kPostgres, measure_accounts},
                                Scenario{"operator", Dialect::kSqlite, measure_operator},
                                Scenario{"operator-postgres", Dialect::kPostgres, measure_operator},
                                Scenario{"slow-commits", Dialect::kPostgres, measure_slow_commits},
                                Scenario{"round-trips", Dialect::kPostgres, measure_round_trips},
                                Scenario{"search", Dialect::kSqlite, measure_search},
                                Scenario{"search-postgres", Dialect::kPostgres, measure_search},
                                Scenario{"import", Dialect::kSqlite, measure_import},
                                Scenario{"import-postgres", Dialect::kPostgres, measure_import},
                                Scenario{"month", Dialect::kSqlite, measure_package},
                                Scenario{"month-postgres", Dialect::kPostgres, measure_package},
                                Scenario{"drain", Dialect::kSqlite, measure_drain},
                                Scenario{"scale", Dialect::kSqlite, measure_scale},
                                Scenario{"scale-postgres", Dialect::kPostgres, measure_scale},
                                Scenario{"handover", Dialect::kSqlite, measure_handover}};

int print_usage() {
  std::cerr << "usage: ./dev bench [--against BINARY] [--quick] [SCENARIO...]\nScenarios:";
  for (const Scenario& scenario : kScenarios) std::cerr << ' ' << scenario.name;
  std::cerr << "\nWith none named, --against runs against-*, which need it. Otherwise all the others run.\n";
  return 2;
}

}  // namespace

// sudte_bench SUDTE_BINARY POSTGRES_PROGRAMS [--against BINARY] [--quick] [SCENARIO...]
int main(int argc, char** argv) try {
  const std::vector<std::string_view> words(argv + 1, argv + argc);
  if (words.size() < 2) return print_usage();
  Setup setup{words[0], words[1]};
  std::vector<Scenario> chosen;
  for (size_t at = 2; at < words.size(); ++at) {
    if (words[at] == "--against" && at + 1 < words.size()) {
      setup.against = std::filesystem::absolute(words[++at]);
    } else if (words[at] == "--quick") {
      setup.is_quick = true;
    } else if (const auto* named = std::ranges::find(kScenarios, words[at], &Scenario::name);
               named != kScenarios.end()) {
      chosen.push_back(*named);
    } else {
      return print_usage();
    }
  }
  const auto compares = [](const Scenario& scenario) { return scenario.measure == measure_against; };
  if (!setup.against && std::ranges::any_of(chosen, compares)) return print_usage();
  if (chosen.empty()) {
    std::ranges::copy_if(kScenarios, std::back_inserter(chosen),
                         [&](const Scenario& scenario) { return compares(scenario) == setup.against.has_value(); });
  }
  for (const Scenario& scenario : chosen) {
    std::cout << scenario.name << '\n' << std::flush;
    scenario.measure(setup, scenario.dialect);
  }
  return 0;
} catch (const std::exception& cause) {
  std::cerr << cause.what() << '\n';
  return 1;
}
