// What a key may know of its own account.

#include "api/administering.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "base/text.hpp"
#include "engine/accounts/api_keys.hpp"
#include "engine/documents/view.hpp"
#include "engine/monitoring.hpp"
#include "reports/pdf.hpp"

namespace sudte::api {
namespace {

Json own_establishments(const Call& call, const Json& profile) {
  const store::Place& place = call.place();
  Json::Array establishments;
  for (Json each : profile["establishments"].elements()) {
    const std::string code = each["code"].text();
    if (!place.includes(code, place.point_of_sale)) continue;
    if (!place.point_of_sale.empty()) each.set("points_of_sale", Json::Array(1, place.point_of_sale));
    each.add("has_logo", call.tenant().establishments_with_logo.contains(code));
    establishments.push_back(std::move(each));
  }
  return establishments;
}

Task<Answer> get_account(Call& call) {
  const engine::Tenant& tenant = call.tenant();
  const engine::PlaceStatus status = co_await engine::status_of_place(call.engine, call.claim);
  Json key = engine::view_of(call.engine.key_uses.up_to_date(call.key));
  key.add({{"environment", tenant.environment()}, {"routes", routes_of(call.key)}});
  Json view = Json::object({{"id", tenant.account_id},
                            {"environment", tenant.environment()},
                            {"read_only", call.key.role == store::Role::kReadOnly},
                            {"can_mail", call.engine.mailer != nullptr},
                            {"send_mail", tenant.sends_mail},
                            {"pending_documents", status.pending.documents},
                            {"oldest_pending_at", engine::view_of(status.pending.oldest)},
                            {"in_contingency", status.in_contingency},
                            {"suspended_at", engine::view_of(tenant.suspended_at)},
                            {"certificate_expires_at", engine::view_of(tenant.certificate_expires_at)},
                            {"now", rfc3339(call.engine.clock.now())}});
  const Json profile = fiscal::to_json(tenant.issuer);
  for (const std::string_view name : {"issuer", "responsible", "numbering", "strict"}) view.add(name, profile[name]);
  view.add({{"has_logo", !tenant.logo.empty()},
            {"establishments", own_establishments(call, profile)},
            {"key", std::move(key)}});
  co_return json_response(view);
}

Task<Answer> get_logo(Call& call) {
  Query query(call);
  std::string establishment = fiscal::read_establishment_code(query.optional("establishment"));
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  if (!call.place().is_whole_account()) establishment = call.place().establishment;
  std::string logo = co_await engine::logo_at(call.engine, call.tenant(), std::move(establishment));
  if (logo.empty()) co_return engine::not_found("un logotipo");
  const std::string_view type = reports::is_png(logo) ? "image/png" : "image/jpeg";
  co_return content(type, std::move(logo));
}

}  // namespace

Routes account_routes() { return {Route::get("/v1/account", get_account), Route::get("/v1/account/logo", get_logo)}; }

}  // namespace sudte::api
