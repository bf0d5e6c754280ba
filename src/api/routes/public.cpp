// What needs no API key.
#include "api/description.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/monitoring.hpp"

namespace sudte::api {
namespace {

Task<Answer> get_health(Call& /*call*/) { co_return json_response(Json::object({{"status", "ok"}})); }

// Whether the store can write. MH plays no part: a node that cannot reach it still issues, in contingency.
Task<Answer> get_readiness(Call& call) {
  co_await engine::check_ready(call.engine);
  co_return json_response(Json::object({{"status", "ok"}}));
}

Task<Answer> get_description(Call& /*call*/) {
  static const std::string text = openapi_description().dump();
  co_return content("application/json", text);
}

}  // namespace

Routes public_routes() {
  return {Route::get("/healthz", get_health), Route::get("/readyz", get_readiness),
          Route::get("/openapi.json", get_description)};
}

}  // namespace sudte::api
