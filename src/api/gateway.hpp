#pragma once

#include "api/idempotency.hpp"
#include "api/metrics.hpp"
#include "api/rate_limit.hpp"
#include "api/route.hpp"
#include "http/server.hpp"

namespace sudte::api {

struct GatewaySettings {
  int64_t rate_limit = 10'000;  // Requests a second, for one API key on one node.
  std::string metrics_token;    // With none, there is no /metrics.
};

// The HTTP service: finds the route, authenticates under /v1, and sends each POST through the idempotency step.
class Gateway final : public http::Service {
 public:
  Gateway(engine::Engine& engine, Metrics& metrics, GatewaySettings settings)
      : engine_(engine),
        metrics_(metrics),
        settings_(std::move(settings)),
        rate_limit_(settings_.rate_limit),
        idempotency_(metrics) {}

  Task<http::Response> handle(http::Request request) override;
  http::Response refuse(http::Refusal refusal) override;

 private:
  struct Served {
    std::string request_id;
    Instant began;
    Route route;
    const engine::Tenant* tenant = nullptr;
  };

  // What every response gets: its common headers, its count and its line in the log.
  void conclude(http::Response& response, const Served& served);
  Task<http::Response> serve(const Route& route, Call& call);
  // Gives the call its tenant, or gives the response that turns it away.
  Task<std::optional<http::Response>> authenticate(Call& call);
  Task<http::Response> serve_metrics(const http::Request& request);

  engine::Engine& engine_;
  Metrics& metrics_;
  GatewaySettings settings_;
  RateLimit rate_limit_;
  Idempotency idempotency_;
};

}  // namespace sudte::api
