#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/documents/view.hpp"
#include "engine/lists.hpp"

namespace sudte::api {
namespace {

Json establishments_view(const engine::Tenant& tenant, const Json& profile) {
  Json::Array establishments = profile["establishments"].elements();
  for (Json& each : establishments) each.add("has_logo", tenant.establishments_with_logo.contains(each["code"].text()));
  return establishments;
}

Task<Answer> get_account(Call& call) {
  const engine::Tenant& tenant = call.tenant();
  const store::Pending pending = co_await engine::count_pending(call.engine, tenant);
  Json view = Json::object({{"id", tenant.account_id},
                            {"environment", tenant.environment()},
                            {"read_only", call.read_only},
                            {"can_mail", call.engine.mailer != nullptr},
                            {"pending_documents", pending.documents},
                            {"oldest_pending_at", engine::view_of(pending.oldest)},
                            {"now", rfc3339(call.engine.clock.now())}});
  const Json profile = fiscal::to_json(tenant.issuer);
  for (const std::string_view name : {"issuer", "numbering", "strict"}) view.add(name, profile[name]);
  view.add({{"has_logo", !tenant.logo.empty()}, {"establishments", establishments_view(tenant, profile)}});
  co_return json_response(view);
}

}  // namespace

Routes account_routes() { return {Route::get("/v1/account", get_account)}; }

}  // namespace sudte::api
