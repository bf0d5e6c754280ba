#include <algorithm>
#include <atomic>
#include <iostream>
#include <thread>

#include "bench/load.hpp"
#include "bench/scenarios.hpp"
#include "bench/stock.hpp"

namespace sudte::bench {
namespace {

Date day_of_last_month() {
  const Date today = local_date(SystemClock().now());
  return (today.year() / today.month() - std::chrono::months(1)) / 15;
}

// The most work that a document can be: a line of annex 1, and a row of a book in each format.
Order last_months_tax_credit(const std::string& id) {
  Order order = sale(id);
  Json body = Json::parse(order.body).value();
  body.set("type", "03");
  body.set("issued_at", date_text(day_of_last_month()) + "T12:00:00-06:00");
  body.set("customer", Json::parse(R"({"name": "Distribuidora El Roble, S.A. de C.V.", "nrc": "7654321",
      "document_number": "06140202901023", "activity_code": "47111",
      "address": {"department": "06", "district": "14", "street": "Avenida 5 #6"}})")
                           .value());
  order.body = body.dump();
  return order;
}

// A till sells all the while, one sale after another.
void measure_beside_sales(const Rig& rig, Load& till, const std::string& what, const std::function<void()>& work) {
  std::atomic<bool> is_done = false;
  Seconds took{};
  const std::jthread worker([&] {
    const Stopwatch stopwatch;
    work();
    took = stopwatch.elapsed();
    is_done = true;
  });
  Measurement sales = till.sell(1, 1);
  while (!is_done) {
    sales.latencies.push_back(till.sell(1, 1).latencies.front());
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  std::ranges::sort(sales.latencies);
  std::cout << "  " << what << ": " << figure(took.count(), 1) << " s. Peak memory: " << rig.peak_megabytes() << " MB. "
            << sales.latencies.size() << " sales meanwhile: " << sales.latency_text() << '\n'
            << std::flush;
}

}  // namespace

void measure_package(const Setup& setup, Dialect dialect) {
  const Database database(setup, dialect);
  Rig rig(setup.binary, database.url());
  Stock stock(rig, setup.sized(1000), last_months_tax_credit);
  Load till(rig);
  const std::string month = month_text(day_of_last_month());
  const auto pack = [&] { rig.request("GET", "/v1/reports/package?month=" + month); };
  for (const int documents : {10'000, 100'000}) {
    stock.grow_to(setup.sized(documents));
    measure_beside_sales(rig, till, "The package of " + std::to_string(setup.sized(documents)), pack);
  }
  measure_beside_sales(rig, till, "Closing that month", [&] { rig.request("POST", "/v1/months/" + month + "/close"); });
  measure_beside_sales(rig, till, "Its package, once closed", pack);
  measure_beside_sales(rig, till, "Its tax and later changes",
                       [&] { rig.request("GET", "/v1/reports/vat?month=" + month); });
}

}  // namespace sudte::bench
