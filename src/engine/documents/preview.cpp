#include "engine/documents/preview.hpp"

#include "engine/documents/stored_figures.hpp"
#include "engine/month/closing.hpp"
#include "store/sql/packing.hpp"

namespace sudte::engine {

Json preview_of(const Tenant& tenant, const fiscal::Draft& draft) {
  const std::string payload = fiscal::render(draft, {tenant.credential.environment()});
  return Json::object({{"type", draft.type->code},
                       {"total", draft.total.fixed(2)},
                       {"warnings", fiscal::to_json(draft.warnings).elements()},
                       {"dte", store::parse_stored(payload)},
                       {"figures", fiscal::to_json(figures_of(payload))}});
}

Task<Refusable<Json>> preview(Engine& engine, const Tenant& tenant, Submission sale) {
  const auto draft = co_await engine.store.scan([&](store::Connection& db) {
    auto read = draft_of(engine, tenant, db, sale);
    if (!read) return read;
    return sale.limits.check(*read)
        .and_then([&] { return require_open_month(db, tenant.scope, read->issued_at); })
        .and_then([&] { return std::move(read); });
  });
  if (!draft) co_return fail(draft.error());
  co_return preview_of(tenant, *draft);
}

}  // namespace sudte::engine
