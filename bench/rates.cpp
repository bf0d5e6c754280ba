// Two rates of sales, side by side.
#include <array>
#include <iostream>

#include "bench/accounts.hpp"
#include "bench/load.hpp"
#include "bench/scenarios.hpp"

namespace sudte::bench {
namespace {

constexpr size_t kTimedRounds = 5;
constexpr int kSalesPerRound = 1500;

struct Side {
  std::string name;
  Load& load;
  std::vector<std::string> api_keys;
};

// The two take turns, so that a busy spell of the machine falls on both. Each one's median round counts.
void compare_rates(const Setup& setup, int connections, const Side& first, const Side& second) {
  const int sales = setup.sized(std::max(kSalesPerRound, 10 * connections));
  std::array<std::vector<Measurement>, 2> rounds;
  for (size_t round = 0; round <= kTimedRounds; ++round) {
    rounds[0].push_back(first.load.sell(sales, connections, first.api_keys));
    rounds[1].push_back(second.load.sell(sales, connections, second.api_keys));
  }
  const auto print_median = [](const Side& side, std::vector<Measurement>& measured) {
    measured.erase(measured.begin());  // It only warms up.
    std::ranges::sort(measured, {}, &Measurement::took);
    const Measurement& median = measured[kTimedRounds / 2];
    std::cout << "    " << std::left << std::setw(18) << side.name << figure(median.per_second(), 0) << "/s, "
              << median.latency_text() << ", CPU " << milliseconds(median.cpu_each) << '\n';
    return median.per_second();
  };
  std::cout << "  " << connections << " connections\n";
  const double first_rate = print_median(first, rounds[0]);
  const double second_rate = print_median(second, rounds[1]);
  std::cout << "    " << std::setw(18) << "Ratio" << figure(first_rate / second_rate, 2) << '\n' << std::flush;
}

}  // namespace

void measure_against(const Setup& setup, Dialect dialect) {
  const Database database(setup, dialect);
  const Database other_database(setup, dialect);
  const Rig rig(setup.binary, database.url());
  const Rig other_rig(setup.against.value(), other_database.url());
  Load load(rig);
  Load other_load(other_rig);
  for (const int connections : {16, 32}) {
    compare_rates(setup, connections, {"This binary", load}, {"The other", other_load});
  }
}

void measure_accounts(const Setup& setup, Dialect dialect) {
  const Database database(setup, dialect);
  const Rig rig(setup.binary, database.url());
  Load load(rig);
  const int accounts = setup.sized(1000);
  const Side many{std::to_string(accounts) + " accounts", load,
                  create_accounts(rig, load, rig.create_operator_key(), accounts)};
  compare_rates(setup, 64, many, {"One account", load});
}

void measure_slow_commits(const Setup& setup, Dialect dialect) {
  const Database slow_database(setup, dialect);
  const Database database(setup, dialect);
  const Rig slow_rig(setup.binary, slow_database.url() + "&options=-ccommit_delay%3D5000%20-ccommit_siblings%3D0");
  const Rig rig(setup.binary, database.url());
  Load slow_load(slow_rig);
  Load load(rig);
  compare_rates(setup, 256, {"5 ms more", slow_load}, {"Ordinary commits", load});
}

}  // namespace sudte::bench
