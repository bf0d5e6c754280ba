#include "simulation/cluster.hpp"

#include <algorithm>

#include "api/gateway.hpp"

namespace sudte::simulation {
namespace {

// RSA would take most of a run's time, and the promise needs only that equal payloads give equal signatures.
class HashSigner final : public signing::Signer {
 public:
  Result<std::string> sign(std::string_view payload) const override {
    return std::to_string(std::hash<std::string_view>()(payload));
  }
};

Result<std::shared_ptr<const signing::Signer>> open_hash_signer(const engine::Credentials& /*credentials*/) {
  return std::make_shared<HashSigner>();
}

class Endpoint final : public http::Client {
 public:
  Endpoint(World& world, Process& process, Auditor& auditor) : world_(world), process_(process), auditor_(auditor) {}

  Task<Result<http::Response, http::NoResponse>> post(http::Post request) override {
    co_await sleep_for(process_, world_.up_to(100ms));
    http::Response response;
    if (world_.chance(world_.odds.webhook)) {
      world_.count("webhooks refused");
      response.status = 500;
    } else {
      auditor_.note_event(Json::parse(request.body).value());
    }
    co_return response;
  }

 private:
  World& world_;
  Process& process_;
  Auditor& auditor_;
};

engine::Settings settings_with(size_t max_in_flight) {
  return {.wait = 1500ms,
          .mh_timeout = kMhTimeout,
          .retry_max = kRetryMax,
          .poll_interval = 3s,
          .max_in_flight = max_in_flight,
          .allow_private_webhooks = true};
}

}  // namespace

struct Cluster::Node {
  Node(Cluster& cluster, World& world, size_t slot)
      : process(std::make_shared<Process>(world, [&cluster, slot] { cluster.disturb(slot); })),
        store(cluster.database_, *process, cluster.is_shared()),
        ministry(cluster.network_, *process),
        endpoint(world, *process, cluster.auditor_),
        engine(
            {*process, world, world.random, store, cluster.installation_.vault, fiscal::Catalogs::builtin(), ministry,
             endpoint, nullptr, settings_with(cluster.max_in_flight_), new_id("node", world.now(), world.random)},
            open_hash_signer),
        gateway(engine, metrics, {}) {}
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  ~Node() { process->kill(); }

  std::shared_ptr<Process> process;
  NodeStore store;
  NodeMinistry ministry;
  Endpoint endpoint;
  engine::Engine engine;
  api::Metrics metrics;
  api::Gateway gateway;
  bool is_up = false;
  TaskGroup tasks;
};

struct Cluster::Exchange {
  Exchange(World& world, http::Request sent) : request(std::move(sent)), answered(world) {}

  http::Request request;
  std::optional<http::Response> response;
  Signal answered;
};

Cluster::Cluster(World& world, const Installation& installation, Database& database, Network& network, Auditor& auditor)
    : world_(world),
      installation_(installation),
      database_(database),
      network_(network),
      auditor_(auditor),
      max_in_flight_(world.chance(250) ? 2 : 256),
      nodes_(1 + world.random.below(3)) {
  for (size_t slot = 0; slot < nodes_.size(); ++slot) start(slot);
}

Cluster::~Cluster() = default;

Task<std::optional<http::Response>> Cluster::call(http::Request request) {
  request.headers.add("Authorization", "Bearer " + installation_.api_key);
  const auto exchange = std::make_shared<Exchange>(world_, std::move(request));
  Node* node = nodes_.at(world_.random.below(nodes_.size())).get();
  if (!node || !node->is_up) co_return std::nullopt;
  node->process->after(world_.up_to(10ms), [this, node, exchange] { node->tasks.spawn(serve(*node, exchange)); });

  const bool gives_up_early = world_.chance(world_.odds.client);
  if (gives_up_early) world_.count("requests given up by their caller");
  const Duration patience = gives_up_early ? world_.up_to(150ms) : 4s;
  co_await exchange->answered.wait_at_most(patience);
  co_return exchange->response;
}

void Cluster::while_stopped(const std::function<void()>& work) {
  std::vector<size_t> killed;
  for (size_t slot = 0; slot < nodes_.size(); ++slot) {
    // One that has crashed will start by itself.
    if (std::exchange(nodes_[slot], nullptr)) killed.push_back(slot);
  }
  work();
  for (const size_t slot : killed) start(slot);
}

bool Cluster::is_idle() const {
  return std::ranges::all_of(nodes_, [](const auto& node) {
    return node && node->is_up && !node->process->is_paused() && node->tasks.size() == 0;
  });
}

void Cluster::start(size_t slot) {
  nodes_[slot] = std::make_unique<Node>(*this, world_, slot);
  nodes_[slot]->tasks.spawn(boot(*nodes_[slot]));
}

void Cluster::disturb(size_t slot) {
  if (world_.chance(world_.odds.crash)) {
    world_.count("crashes");
    nodes_[slot].reset();
    if (!is_shared() && world_.chance(500)) database_.lose_power(0ms);
    world_.after(world_.up_to(2s), [this, slot] { start(slot); });
  } else if (world_.chance(world_.odds.pause)) {
    world_.count("pauses");
    // The long ones outlast every lease.
    nodes_[slot]->process->pause(world_.up_to(world_.chance(500) ? 25s : 3s));
  }
}

Task<> Cluster::boot(Node& node) {
  while (!node.is_up) {
    try {
      co_await node.engine.start();
      node.is_up = true;
    } catch (const store::Unavailable&) {
      world_.count("starts that failed");
    }
    if (!node.is_up) co_await sleep_for(*node.process, 500ms);
  }
}

Task<> Cluster::serve(Node& node, std::shared_ptr<Exchange> exchange) {
  try {
    exchange->response = co_await node.gateway.handle(exchange->request);
    auditor_.note_response(exchange->request, *exchange->response);
  } catch (const std::exception& cause) {
    world_.require(false, exchange->request.path, " threw: ", cause.what());
  }
  exchange->answered.notify();
}

}  // namespace sudte::simulation
