#include "api/cors.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sudte::api {
namespace {

std::optional<std::string_view> allowed_origin(std::span<const std::string> origins, const http::Request& request) {
  const auto origin = request.headers.find("Origin");
  const auto fits = [&](const std::string& each) { return each == "*" || each == *origin; };
  return origin && request.path.starts_with("/v1/") && std::ranges::any_of(origins, fits) ? origin : std::nullopt;
}

}  // namespace

Result<std::string> checked_origin(std::string_view text) {
  std::string origin = lower_case(trimmed(text));
  if (origin.ends_with('/')) origin.pop_back();
  const size_t scheme_end = origin.find("://");
  const bool has_host_alone = scheme_end != std::string::npos && scheme_end + 3 < origin.size() &&
                              origin.find_first_of("/?#@* ", scheme_end + 3) == std::string::npos;
  if (origin != "*" && !has_host_alone) {
    return failure(
        concat("--cors-origin takes * or an origin with no path, such as https://caja.example.com, not ", text));
  }
  if (origin.ends_with(origin.starts_with("https:") ? ":443" : ":80")) origin.erase(origin.rfind(':'));
  return origin;
}

std::optional<http::Response> preflight(std::span<const std::string> origins, const http::Request& request,
                                        std::span<const std::string> methods) {
  if (request.method != "OPTIONS" || methods.empty() || !allowed_origin(origins, request)) return std::nullopt;
  http::Response response{.status = 204};
  response.headers.add("Access-Control-Allow-Methods", joined(methods, ", "));
  response.headers.add("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, Prefer");
  response.headers.add("Access-Control-Max-Age", "7200");
  return response;
}

void allow_origin(std::span<const std::string> origins, const http::Request& request, http::Response& response) {
  if (!origins.empty()) response.headers.add("Vary", "Origin");
  const auto origin = allowed_origin(origins, request);
  if (!origin) return;
  response.headers.add("Access-Control-Allow-Origin", std::string(*origin));
  response.headers.add("Access-Control-Expose-Headers",
                       "Content-Disposition, Idempotent-Replayed, Location, Request-Id, Retry-After, "
                       "Sudte-Ignored-Parameters, Sudte-Unsealed-Documents");
}

}  // namespace sudte::api
