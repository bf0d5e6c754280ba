#include <iostream>
#include <thread>

#include "bench/load.hpp"
#include "bench/scenarios.hpp"

namespace sudte::bench {

void measure_drain(const Setup& setup, Dialect dialect) {
  const Database database(setup, dialect);
  const Rig rig(setup.binary, database.url());
  const int backlog = setup.sized(20'000);
  Load load(rig);
  const std::string period =
      "/v1/contingencies/" + load.ask({"/v1/contingencies", "begin", R"({"cause": 3})", 201})["id"].text();
  load.run(backlog, 64, [](int number) { return sale("deferred-" + std::to_string(number), 3, 202); });
  load.steer_simulator("latency", R"({"seconds": 0.2})");

  const Stopwatch stopwatch;
  load.ask({period + "/end", "end"});
  while (!load.ask({"/v1/documents?status=contingency,sending,error&limit=1"})["data"].elements().empty()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  const Seconds took = stopwatch.elapsed();
  invariant(load.ask({"/v1/documents?status=rejected"})["data"].elements().empty(),
            "the simulator rejected a document");
  std::cout << "  " << backlog << " documents and " << load.ask({period})["events"].elements().size()
            << " events sealed in " << figure(took.count(), 1) << " s: " << figure(backlog / took.count(), 0)
            << "/s. Peak memory: " << rig.peak_megabytes() << " MB\n";
}

}  // namespace sudte::bench
