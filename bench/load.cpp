#include "bench/load.hpp"

#include <algorithm>
#include <array>
#include "bench/scenarios.hpp"

namespace sudte::bench {

Order sale(const std::string& id, int lines, int expected_status) {
  constexpr std::array<std::string_view, 3> kProducts{"Café molido 400 g", "Pan dulce", "Horchata de morro 1 lb"};
  Json items;
  for (int line = 0; line < lines; ++line) {
    items.push_back(Json::object({{"description", kProducts.at(static_cast<size_t>(line) % kProducts.size())},
                                  {"quantity", 1 + line % 3},
                                  {"unit_price", "5.65"}}));
  }
  return {"/v1/documents", id, Json::object({{"type", "01"}, {"external_id", id}, {"items", std::move(items)}}).dump(),
          expected_status};
}

std::string Measurement::latency_text() const {
  return concat("p50 ", milliseconds(percentile(50)), ", p99 ", milliseconds(percentile(99)));
}

Measurement Load::run(int orders, int connections, const std::function<Order(int)>& order) {
  Measurement measurement;
  int next = 0;
  const Seconds cpu_before = rig_.cpu_time();
  const Stopwatch stopwatch;
  TaskGroup senders;
  for (int connection = 0; connection < connections; ++connection)
    senders.spawn(keep_sending(next, orders, order, measurement));
  loop_.run();
  measurement.took = stopwatch.elapsed();
  measurement.cpu_each = (rig_.cpu_time() - cpu_before) / orders;
  std::ranges::sort(measurement.latencies);
  return measurement;
}

Measurement Load::sell(int sales, int connections, const std::vector<std::string>& api_keys) {
  return run(sales, connections, [&](int) {
    Order order = sale("sold-" + std::to_string(++sold_));
    if (!api_keys.empty()) order.api_key = api_keys[sold_ % api_keys.size()];
    return order;
  });
}

Json Load::ask(const Order& order) { return Json::parse(http::run_until_done(loop_, send(rig_.url(), order))).value(); }

void Load::steer_simulator(const std::string& path, const std::string& body) {
  http::run_until_done(loop_, send(rig_.simulator_url(), {"/simulator/" + path, "unused", body}));
}

Task<std::string> Load::send(std::string base_url, Order order) {
  http::Post request{.url = base_url + order.path, .body = std::move(order.body), .timeout = std::chrono::seconds(600)};
  request.headers.add("Authorization", "Bearer " + (order.api_key.empty() ? rig_.api_key() : order.api_key));
  if (!order.key.empty()) request.headers.add("Idempotency-Key", order.key);
  auto exchange = order.key.empty() ? client_.get(std::move(request)) : client_.post(std::move(request));
  auto response = co_await exchange;
  invariant(response.has_value(), "a request got no response");
  if (response->status != order.expected_status) invariant_failed(concat(order.path, " answered ", response->body));
  co_return std::move(response->body);
}

Task<> Load::keep_sending(int& next, int orders, const std::function<Order(int)>& order, Measurement& measurement) {
  while (next < orders) {
    Order made = order(next++);
    const Stopwatch stopwatch;
    co_await send(rig_.url(), std::move(made));
    measurement.latencies.push_back(stopwatch.elapsed());
    if (std::ssize(measurement.latencies) == orders) loop_.stop();
  }
}

}  // namespace sudte::bench
