// Two rates of sales, side by side.
#include <array>
#include <fstream>
#include <iostream>
#include <thread>

#include "base/files.hpp"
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
    std::cout << "    " << std::left << std::setw(18) << side.name << figure(median.per_second(), 0) << "/s, p50 "
              << milliseconds(median.percentile(50)) << ", p99 " << milliseconds(median.percentile(99)) << ", CPU "
              << milliseconds(median.cpu_each) << '\n';
    return median.per_second();
  };
  std::cout << "  " << connections << " connections\n";
  const double first_rate = print_median(first, rounds[0]);
  const double second_rate = print_median(second, rounds[1]);
  std::cout << "    " << std::setw(18) << "Ratio" << figure(first_rate / second_rate, 2) << '\n' << std::flush;
}

// The rig's own issuer under another NIT, which spares making RSA keys. Gives its account file.
std::filesystem::path register_issuer(const Rig& rig, Load& load, size_t number) {
  Json account = Json::parse(read_file(rig.folder() / "account.json").value()).value();
  Json issuer = account["issuer"];
  Json environment = account["environments"]["test"];
  const std::string nit = "0614020290" + zero_padded(number, 4);
  std::string certificate = read_file(rig.folder() / environment["certificate"].text()).value();
  const std::string& old_nit = issuer["nit"].text();
  for (size_t at = certificate.find(old_nit); at != std::string::npos; at = certificate.find(old_nit, at)) {
    certificate.replace(at, old_nit.size(), nit);
  }
  issuer.set("nit", nit);
  environment.set("certificate", nit + ".crt");
  account.set("issuer", issuer);
  account.set("environments", Json::object({{"test", environment}}));
  std::ofstream(rig.folder() / (nit + ".crt")) << certificate;
  std::ofstream(rig.folder() / (nit + ".json")) << account.dump();

  environment.set("certificate", certificate);
  environment.set("nit", nit);
  load.steer_simulator("issuers", environment.dump());
  return rig.folder() / (nit + ".json");
}

std::vector<std::string> create_accounts(const Rig& rig, Load& load, size_t count) {
  std::vector<std::filesystem::path> files;
  while (files.size() < count) files.push_back(register_issuer(rig, load, files.size()));
  std::vector<std::string> api_keys(count);
  std::array<std::thread, 4> threads;
  for (size_t first = 0; first < threads.size(); ++first) {
    threads.at(first) = std::thread([&, first] {
      for (size_t at = first; at < count; at += threads.size()) api_keys[at] = rig.create_account(files[at]);
    });
  }
  for (std::thread& thread : threads) thread.join();
  return api_keys;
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
                  create_accounts(rig, load, static_cast<size_t>(accounts))};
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
