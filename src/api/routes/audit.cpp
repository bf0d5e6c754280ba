#include "engine/accounts/audit.hpp"
#include "api/administering.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "base/text.hpp"
#include "engine/administration/audit_lists.hpp"

namespace sudte::api {
namespace {

store::AuditFilter read_audit_filter(Query& query) {
  const fiscal::Field action = query.optional("action");
  store::AuditFilter filter{lower_case(query.optional("actor").text(100)), query.optional("object_id").text(100),
                            lower_case(action.text(100))};
  if (action.present() && engine::description_of_action(filter.action).empty())
    action.fault("No es una acción, como document.issue.");
  if (const auto from = query.optional("from").date()) filter.from = local_midnight(*from);
  if (const auto to = query.optional("to").date()) filter.before = local_midnight(*to) + std::chrono::days(1);
  return filter;
}

Task<Answer> list_audit(Call& call) {
  Query query(call);
  std::optional<engine::Target> target;
  if (!call.is_operator() || !call.arguments.empty()) target = target_of(call, query);
  const store::AuditFilter filter = read_audit_filter(query);
  const store::PageRequest page = query.numbered_page();
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const auto entries = co_await engine::list_audit(call.engine, target, filter, page);
  if (!entries) co_return fail(entries.error());
  co_return list_response(*entries, [](const store::AuditEntry& entry) { return engine::view_of(entry); });
}

}  // namespace

Routes audit_routes() {
  return {Route::get("/v1/audit", list_audit), Route::get("/v1/accounts/audit", list_audit),
          Route::get("/v1/accounts/{id}/audit", list_audit)};
}

}  // namespace sudte::api
