#include <iostream>

#include "bench/load.hpp"
#include "bench/scenarios.hpp"
#include "bench/stock.hpp"

namespace sudte::bench {
namespace {

void measure_month(const Rig& rig, int documents) {
  const std::string month =
      Load(rig).ask({"/v1/documents?limit=1"})["data"].elements().at(0)["issued_at"].text().substr(0, 7);
  const Stopwatch stopwatch;
  for (const char* report : {"archive", "sales-book", "f07/consumers"}) {
    rig.request("GET", concat("/v1/reports/", report, "?month=", month));
  }
  std::cout << "  Zip, book and annex of " << documents << " documents: " << figure(stopwatch.elapsed().count(), 1)
            << " s. Peak memory: " << rig.peak_megabytes() << " MB\n";
}

void measure_pdf(const Rig& rig, int lines) {
  Load load(rig);
  const std::string id = load.ask(sale("printed-" + std::to_string(lines), lines))["id"].text();
  const Measurement measured = load.run(50, 1, [&](int) { return Order{"/v1/documents/" + id + "/pdf"}; });
  std::cout << "  A PDF of " << lines << " lines: CPU " << milliseconds(measured.cpu_each) << '\n';
}

}  // namespace

void measure_handover(const Setup& setup, Dialect dialect) {
  const Database database(setup, dialect);
  Rig rig(setup.binary, database.url());
  Stock stock(rig, setup.sized(1000));
  for (const int documents : {1000, 10'000, 100'000}) {
    stock.grow_to(setup.sized(documents));
    measure_month(rig, setup.sized(documents));
  }
  for (const int lines : {3, 2000}) measure_pdf(rig, lines);
}

}  // namespace sudte::bench
