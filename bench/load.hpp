#pragma once

#include <functional>
#include <vector>

#include "base/json.hpp"
#include "bench/rig.hpp"
#include "http/curl_client.hpp"
#include "http/event_loop.hpp"

namespace sudte::bench {

struct Order {
  std::string path;
  std::string key;  // With none, it is a GET.
  std::string body;
  int expected_status = 200;
  std::string api_key;  // With none, the rig's own.
};

// A factura of that many lines, under a key and an external_id that are both `id`.
Order sale(const std::string& id, int lines = 3, int expected_status = 201);

struct Measurement {
  double per_second() const { return static_cast<double>(latencies.size()) / took.count(); }
  Seconds percentile(size_t hundredths) const { return latencies.at(latencies.size() * hundredths / 100); }

  std::string latency_text() const;  // "p50 1.2 ms, p99 8.0 ms"

  Seconds took{};
  Seconds cpu_each{};              // The gateway's.
  std::vector<Seconds> latencies;  // Sorted.
};

// The load generator. Any status but the expected one stops the benchmark.
class Load {
 public:
  explicit Load(const Rig& rig) : rig_(rig) {}

  // Each connection sends its next order as soon as it has an answer.
  Measurement run(int orders, int connections, const std::function<Order(int)>& order);
  // Sales that the store has not seen. They take turns among the API keys, if any are given.
  Measurement sell(int sales, int connections, const std::vector<std::string>& api_keys = {});
  Json ask(const Order& order);
  void steer_simulator(const std::string& path, const std::string& body);

 private:
  Task<std::string> send(std::string base_url, Order order);
  Task<> keep_sending(int& next, int orders, const std::function<Order(int)>& order, Measurement& measurement);

  const Rig& rig_;
  size_t sold_ = 0;
  http::EventLoop loop_{1};
  http::CurlClient client_{loop_};
};

}  // namespace sudte::bench
