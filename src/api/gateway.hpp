#pragma once

#include "api/idempotency.hpp"
#include "api/metrics.hpp"
#include "api/rate_limit.hpp"
#include "api/router.hpp"
#include "http/server.hpp"

namespace sudte::api {

struct GatewaySettings {
  int64_t rate_limit = 10'000;            // Requests a second, for one API key on one node.
  std::string metrics_token;              // With none, there is no /metrics.
  std::vector<std::string> cors_origins;  // Each as checked_origin() gives it.
};

// The HTTP service: finds the route, authenticates and authorizes under /v1, and sends each POST through the
// idempotency step.
class Gateway final : public http::Service {
 public:
  Gateway(engine::Engine& engine, Metrics& metrics, GatewaySettings settings)
      : engine_(engine),
        metrics_(metrics),
        settings_(std::move(settings)),
        rate_limit_(settings_.rate_limit),
        idempotency_(metrics) {}

  Task<http::Screening> screen(http::Request& head) override;
  size_t memory_needed(const http::Request& request) const override;
  // It screens the request first, unless that was done.
  Task<http::Response> handle(http::Request request) override;
  http::Response refuse(http::Refusal refusal) override;
  http::Response refuse_header(std::string_view name) override;

 private:
  // All that is learnt of a request without its body.
  struct Head {
    std::string request_id;
    Instant began;
    Match match;
    std::shared_ptr<const engine::Tenant> tenant;
    store::ApiKey key;
  };

  Head begin();
  // Fills in the head, and gives the response that turns the request away, if any.
  Task<std::optional<http::Response>> examine(const http::Request& request, Head& head);
  Task<std::optional<http::Response>> authenticate(const http::Request& request, Head& head);
  Task<http::Response> serve(const http::Request& request, Head& head);
  // What every response gets: its common headers, its count and its line in the log.
  http::Response conclude(http::Response response, const Head& head, const http::Request& request = {});
  Task<http::Response> serve_metrics(const http::Request& request);

  engine::Engine& engine_;
  Metrics& metrics_;
  GatewaySettings settings_;
  RateLimit rate_limit_;
  Idempotency idempotency_;
};

}  // namespace sudte::api
