#include "api/gateway.hpp"

#include "api/problems.hpp"
#include "api/responses.hpp"
#include "api/router.hpp"
#include "base/bytes.hpp"
#include "base/log.hpp"
#include "engine/accounts/api_keys.hpp"

namespace sudte::api {
namespace {

std::string_view bearer_of(const http::Request& request) {
  constexpr std::string_view kScheme = "Bearer ";
  const std::string_view value = request.headers.find("Authorization").value_or("");
  return equal_ignoring_case(value.substr(0, kScheme.size()), kScheme) ? trimmed(value.substr(kScheme.size())) : "";
}

http::Response no_route(const Match& match) {
  if (match.other_methods.empty()) return respond(kNotFound, "Esa ruta no existe. Vea /openapi.json.");
  const std::string allowed = joined(match.other_methods, ", ");
  http::Response response = respond(kWrongMethod, concat("Esta ruta admite: ", allowed, "."));
  response.headers.add("Allow", allowed);
  return response;
}

}  // namespace

Task<http::Response> Gateway::handle(http::Request request) {
  const Instant began = engine_.clock.now();
  const std::string request_id = new_id("req", began, engine_.random);
  const bool is_text = is_utf8(request.path) && !has_control_character(request.path);
  Match match = is_text ? find_route(request.method, request.path) : Match();
  Call call{engine_, request, std::move(match.arguments)};
  http::Response response;
  try {
    if (match.route) {
      response = co_await serve(*match.route, call);
    } else if (request.path == "/metrics" && request.method == "GET" && !settings_.metrics_token.empty()) {
      response = co_await serve_metrics(request);
    } else {
      response = no_route(match);
    }
  } catch (const store::Unavailable& cause) {
    log::warning("the store is unavailable", {{"request_id", request_id}, {"cause", cause.what()}});
    response =
        respond(kUnavailable, "La base de datos no está disponible. Repita la misma solicitud, con la misma clave.");
  } catch (const std::exception& cause) {
    log::error("a request failed", {{"request_id", request_id}, {"cause", cause.what()}});
    response = respond(http::Refusal::kHandlerException);
  }
  conclude(response, {request_id, began, match.route ? *match.route : Route(), call.claim.tenant.get()});
  co_return response;
}

http::Response Gateway::refuse(http::Refusal refusal) {
  const Instant now = engine_.clock.now();
  http::Response response = respond(refusal);
  conclude(response, {new_id("req", now, engine_.random), now});
  return response;
}

// The route stands for the path, which may hold a download link's secret.
void Gateway::conclude(http::Response& response, const Served& served) {
  response.headers.add("Request-Id", served.request_id);
  response.headers.add("Cache-Control", "no-store");
  response.headers.add("X-Content-Type-Options", "nosniff");
  metrics_.count_response(served.route.method, served.route.path, response.status);
  const auto write_log = served.tenant || response.status >= 400 ? log::info : log::debug;
  write_log("request", {{"request_id", served.request_id},
                        {"method", served.route.method},
                        {"route", served.route.path},
                        {"status", response.status},
                        {"ms", (engine_.clock.now() - served.began).count()},
                        {"account", served.tenant ? Json(served.tenant->account_id) : Json()}});
}

Task<http::Response> Gateway::serve(const Route& route, Call& call) {
  if (route.path.starts_with("/v1/")) {
    auto turned_away = co_await authenticate(call);
    if (turned_away) co_return std::move(*turned_away);
  }
  if (call.read_only && route.method != "GET") co_return respond(kReadOnly, "Esta clave solo puede consultar.");
  if (route.method == "POST") co_return co_await idempotency_.serve(route, call);
  Answer answer = co_await route.handle(call);
  if (!answer) co_return respond(call, answer.error());
  co_return std::move(*answer);
}

// The key is read on every request, so a revoked one stops at once on every node.
Task<std::optional<http::Response>> Gateway::authenticate(Call& call) {
  const std::string_view secret = bearer_of(call.request);
  if (secret.empty()) co_return respond(kUnauthenticated, "Envíe el encabezado «Authorization: Bearer CLAVE».");
  const std::string hash = engine::api_key_hash(secret);
  const auto grant = co_await engine_.store.lookup([&](store::Connection& db) { return store::find_grant(db, hash); });
  if (!grant) co_return respond(kUnauthenticated, "La clave de API no existe o fue revocada.");
  if (!rate_limit_.allows(grant->key_id, engine_.clock.now())) {
    co_return respond(kTooManyRequests, concat("Una clave de API admite ", std::to_string(settings_.rate_limit),
                                               " solicitudes por segundo."));
  }
  call.read_only = grant->read_only;
  call.claim.tenant = co_await engine_.tenants.at_least(grant->scope, grant->account_version);
  co_return std::nullopt;
}

Task<http::Response> Gateway::serve_metrics(const http::Request& request) {
  if (!equal_in_constant_time(bearer_of(request), settings_.metrics_token)) {
    co_return respond(kUnauthenticated, "Envíe el valor de --metrics-token en «Authorization: Bearer».");
  }
  std::string text = co_await metrics_.exposition(engine_);
  co_return content("text/plain; version=0.0.4; charset=utf-8", std::move(text));
}

}  // namespace sudte::api
