#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "store/tables/document_lists.hpp"

namespace sudte::api {
namespace {

Task<Answer> get_account(Call& call) {
  const engine::Tenant& tenant = call.tenant();
  const auto counts =
      co_await call.engine.store.scan([&](store::Connection& db) { return store::pending_counts(db, tenant.scope); });
  int64_t pending = 0;
  Json oldest;
  for (const store::StatusCount& count : counts) pending += count.documents;
  if (pending > 0) oldest = rfc3339(std::ranges::min(counts, {}, &store::StatusCount::oldest).oldest);

  Json view = Json::object({{"id", tenant.account_id},
                            {"environment", tenant.environment()},
                            {"read_only", call.read_only},
                            {"can_mail", call.engine.mailer != nullptr},
                            {"pending_documents", pending},
                            {"oldest_pending_at", std::move(oldest)},
                            {"now", rfc3339(call.engine.clock.now())}});
  const Json profile = fiscal::to_json(tenant.issuer);
  for (const std::string_view name : {"issuer", "establishments", "numbering"}) view.add(name, profile[name]);
  co_return json_response(view);
}

}  // namespace

Routes account_routes() { return {Route::get("/v1/account", get_account)}; }

}  // namespace sudte::api
