#include <iostream>

#include "bench/load.hpp"
#include "bench/scenarios.hpp"

namespace sudte::bench {
namespace {

std::function<Order(int)> sales_named(std::string prefix, int lines = 3) {
  return [prefix = std::move(prefix), lines](int number) { return sale(prefix + std::to_string(number), lines); };
}

void print_row(std::string_view what, const Measurement& measured, Seconds signature) {
  std::cout << "  " << std::left << std::setw(26) << what << figure(measured.per_second(), 0) << "/s, "
            << measured.latency_text() << ", CPU " << milliseconds(measured.cpu_each) << " = "
            << figure(measured.cpu_each / signature, 2) << " signatures\n";
}

}  // namespace

void measure_issuing(const Setup& setup, Dialect dialect) {
  const Database database(setup, dialect);
  const Rig rig(setup.binary, database.url());
  const int count = setup.sized(20'000);
  Load load(rig);
  load.run(setup.sized(2000), 64, sales_named("warm-"));
  const Seconds signature_before = time_signature();
  const Measurement sales = load.run(count, 64, sales_named("sale-"));
  const Measurement replays = load.run(count, 64, sales_named("sale-"));
  const Seconds signature = (signature_before + time_signature()) / 2;
  std::cout << "  One bare signature: " << milliseconds(signature)
            << " of CPU. Peak memory at 64 connections: " << rig.peak_megabytes() << " MB\n";
  print_row("Sales, 64 connections", sales, signature);
  print_row("Replays, 64 connections", replays, signature);
  print_row("Sales, 1 connection", load.run(setup.sized(1000), 1, sales_named("alone-")), signature);
  print_row("200 lines, 1 connection", load.run(setup.sized(100), 1, sales_named("long-", 200)), signature);
  print_row("2,000 lines, 1 connection", load.run(setup.sized(30), 1, sales_named("longest-", 2000)), signature);
}

}  // namespace sudte::bench
