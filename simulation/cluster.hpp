#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "http/client.hpp"
#include "simulation/auditor.hpp"
#include "simulation/database.hpp"
#include "simulation/installation.hpp"
#include "simulation/network.hpp"

namespace sudte::simulation {

inline constexpr Duration kRetryMax = 6s;

// The real gateway and engine, as one node with a database of its own or as several that share one. Nodes crash, pause
// and start again by the world's odds.
class Cluster {
 public:
  Cluster(World& world, const Installation& installation, Database& database, Network& network, Auditor& auditor);
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;
  ~Cluster();

  // To any node. Nothing if the caller heard no answer.
  Task<std::optional<http::Response>> call(http::Request request);

  // Kills every node, does that, and starts them again.
  void while_stopped(const std::function<void()>& work);

  bool is_shared() const { return nodes_.size() > 1; }
  // Every node is up and awake, and none is serving a request.
  bool is_idle() const;

 private:
  struct Node;
  struct Exchange;

  void start(size_t slot);
  void disturb(size_t slot);
  Task<> boot(Node& node);
  Task<> serve(Node& node, std::shared_ptr<Exchange> exchange);

  World& world_;
  const Installation& installation_;
  Database& database_;
  Network& network_;
  Auditor& auditor_;
  size_t max_in_flight_;
  std::vector<std::unique_ptr<Node>> nodes_;
};

}  // namespace sudte::simulation
