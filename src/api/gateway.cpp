#include "api/gateway.hpp"

#include <algorithm>

#include "api/cors.hpp"
#include "api/download_page.hpp"
#include "api/problems.hpp"
#include "api/responses.hpp"
#include "base/bytes.hpp"
#include "base/log.hpp"
#include "engine/accounts/api_keys.hpp"
#include "engine/lists.hpp"
#include "http/url.hpp"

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

// Each once, and percent-encoded. "..." stands for those that do not fit.
std::string parameter_names(const http::Fields& query) {
  constexpr size_t kLongest = 256;
  std::vector<std::string> names;
  size_t length = 0;
  for (const auto& parameter : query.all) {
    std::string name = http::percent_encoded(parameter.first);
    if (name.empty() || std::ranges::find(names, name) != names.end()) continue;
    length += name.size() + 2;
    if (length > kLongest) {
      names.emplace_back("...");
      break;
    }
    names.push_back(std::move(name));
  }
  return joined(names, ", ");
}

http::Response failed(const std::exception& cause, const std::string& request_id) {
  if (dynamic_cast<const store::Unavailable*>(&cause)) {
    log::warning("the store is unavailable", {{"request_id", request_id}, {"cause", cause.what()}});
    return respond(kUnavailable, "La base de datos no está disponible. Repita la misma solicitud, con la misma clave.");
  }
  if (dynamic_cast<const engine::SigningFailure*>(&cause)) {
    log::error("a signature failed", {{"request_id", request_id}, {"cause", cause.what()}});
    return respond(kUnavailable, "No se pudo firmar, y nada cambió. Repita la misma solicitud, con la misma clave.");
  }
  log::error("a request failed", {{"request_id", request_id}, {"cause", cause.what()}});
  return respond(http::Refusal::kHandlerException);
}

// An operator has no account, so its idempotency keys and its audit are kept in a scope of their own.
std::shared_ptr<const engine::Tenant> operators_tenant() {
  static const auto tenant = std::make_shared<const engine::Tenant>(engine::Tenant{.scope = store::kAccountsScope});
  return tenant;
}

engine::KeyClaim claim_of(std::shared_ptr<const engine::Tenant> tenant, const store::ApiKey& key, const Route& route) {
  using Source = store::Actor::Source;
  return {.tenant = std::move(tenant),
          .actor = {key.role == store::Role::kOperator ? Source::kOperator : Source::kApi, key.id},
          .action = route.permission ? route.permission->action : "",
          .limits = {key.place, key.role == store::Role::kTill, key.expires_at}};
}

}  // namespace

Task<http::Screening> Gateway::screen(http::Request& head) {
  Head found = begin();
  std::optional<http::Response> turned_away = co_await examine(head, found);
  if (turned_away) co_return http::Screening{conclude(std::move(*turned_away), found, head)};
  http::Screening screening{.wants_body = head.method == "POST"};
  if (found.tenant) screening.caller = static_cast<int64_t>(found.tenant->scope);
  head.screened = std::move(found);
  co_return screening;
}

// A body is copied as it is parsed, checked, signed and stored. A short value costs far more than its text: a line of a
// sale has four, and becomes twenty members of a document.
size_t Gateway::memory_needed(const http::Request& request) const {
  constexpr size_t kPerByte = 9;
  constexpr size_t kPerValue = 512;
  const auto values = std::ranges::count_if(request.body, [](char c) { return c == ',' || c == '[' || c == '{'; });
  return kPerByte * request.body.size() + kPerValue * static_cast<size_t>(values);
}

Task<http::Response> Gateway::handle(http::Request request) {
  Head* screened = std::any_cast<Head>(&request.screened);
  Head head = screened ? std::move(*screened) : begin();
  std::optional<http::Response> response;
  if (!screened) response = co_await examine(request, head);
  try {
    if (!response) response = co_await serve(request, head);
  } catch (const std::exception& cause) {
    response = failed(cause, head.request_id);
  }
  co_return conclude(std::move(*response), head, request);
}

http::Response Gateway::refuse(http::Refusal refusal) {
  http::Response response = conclude(respond(refusal), begin());
  // The request's origin is not known, and such a refusal tells nothing. Unread, a page would retry it for ever.
  if (!settings_.cors_origins.empty()) response.headers.add("Access-Control-Allow-Origin", "*");
  return response;
}

http::Response Gateway::refuse_header(std::string_view name) {
  return conclude(equal_ignoring_case(name, "Idempotency-Key")
                      ? respond(kKeyInvalid, "La clave contiene un carácter de control.")
                      : respond(kMalformed, "Un encabezado contiene un carácter de control."),
                  begin());
}

Gateway::Head Gateway::begin() {
  const Instant now = engine_.clock.now();
  return {new_id("req", now, engine_.random), now};
}

// The route stands for the path, which may hold a download link's secret.
http::Response Gateway::conclude(http::Response response, const Head& head, const http::Request& request) {
  const Instant now = engine_.clock.now();
  response.headers.add("Date", http_date(now));
  response.headers.add("Request-Id", head.request_id);
  response.headers.add("Cache-Control", "no-store");
  response.headers.add("X-Content-Type-Options", "nosniff");
  if (request.method == "POST" && !request.query.all.empty()) {
    response.headers.add("Sudte-Ignored-Parameters", parameter_names(request.query));
  }
  allow_origin(settings_.cors_origins, request, response);
  const Route route = head.match.route ? *head.match.route : Route();
  metrics_.count_response(route.method, route.path, response.status);
  const auto write_log = head.tenant || response.status >= 400 ? log::info : log::debug;
  write_log("request", {{"request_id", head.request_id},
                        {"method", route.method},
                        {"route", route.path},
                        {"status", response.status},
                        {"ms", (now - head.began).count()},
                        {"account", head.tenant ? Json::or_null(head.tenant->account_id) : Json()}});
  return response;
}

Task<std::optional<http::Response>> Gateway::examine(const http::Request& request, Head& head) {
  if (is_utf8(request.path) && !has_control_character(request.path)) {
    head.match = find_route(request.method, request.path);
  }
  const Route* route = head.match.route;
  if (!route && request.path == "/metrics" && request.method == "GET" && !settings_.metrics_token.empty()) {
    co_return std::nullopt;
  }
  if (!route)
    co_return preflight(settings_.cors_origins, request, head.match.other_methods)
        .value_or(as_customer_sees(no_route(head.match), request));
  if (!route->path.starts_with("/v1/")) co_return std::nullopt;
  std::optional<http::Response> turned_away;
  try {
    turned_away = co_await authenticate(request, head);
  } catch (const std::exception& cause) {
    turned_away = failed(cause, head.request_id);
  }
  if (turned_away) co_return turned_away;
  const auto objection = objection_to(head.key, route->permission);
  if (!objection) co_return std::nullopt;
  co_return respond(head.key.has_read_only_flag && route->method != "GET" ? kReadOnly : kForbidden, *objection);
}

Task<http::Response> Gateway::serve(const http::Request& request, Head& head) {
  const Route* route = head.match.route;
  if (!route) co_return co_await serve_metrics(request);
  Call call{engine_, request, std::move(head.match.arguments), claim_of(head.tenant, head.key, *route), head.key};
  // Here, so that no route of a document can forget it.
  if (!call.place().is_whole_account() && route->path.starts_with("/v1/documents/{id}")) {
    const auto id = call.id<DocumentId>();
    const bool may_see = co_await engine::may_see_document(engine_, call.claim, id);
    if (!may_see) co_return respond(call, engine::not_found("ese documento").value());
  }
  if (route->method == "POST") co_return co_await idempotency_.serve(*route, call);
  Answer answer = co_await route->handle(call);
  if (!answer) co_return respond(call, answer.error());
  co_return std::move(*answer);
}

Task<std::optional<http::Response>> Gateway::authenticate(const http::Request& request, Head& head) {
  const std::string_view secret = bearer_of(request);
  if (secret.empty()) co_return respond(kUnauthenticated, "Envíe el encabezado «Authorization: Bearer CLAVE».");
  auto grant = co_await engine::find_grant(engine_, secret);
  if (!grant) co_return respond(kUnauthenticated, "La clave de API no existe o fue revocada.");
  if (grant->key.expires_at.value_or(Instant::max()) <= head.began) {
    co_return respond(kUnauthenticated, concat("La clave de API venció el ", rfc3339(*grant->key.expires_at), "."));
  }
  if (!rate_limit_.allows(grant->key.id, engine_.clock.now())) {
    co_return respond(kTooManyRequests, concat("Una clave de API admite ", std::to_string(settings_.rate_limit),
                                               " solicitudes por segundo."));
  }
  head.key = std::move(grant->key);
  engine_.key_uses.note(head.key);
  if (head.key.role == store::Role::kOperator) {
    head.tenant = operators_tenant();
  } else {
    head.tenant = co_await engine_.tenants.at_least(head.key.scope, grant->account_version);
  }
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
