// What an operator alone does.

#include "engine/administration/accounts.hpp"
#include "api/administering.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/administration/account_list.hpp"

namespace sudte::api {
namespace {

engine::HealthFilter read_health_filter(const fiscal::Field& field) {
  using enum engine::HealthFilter;
  return field
      .choice<engine::HealthFilter>({{"ok", kOk},
                                     {"trouble", kTrouble},
                                     {"pending", kPending},
                                     {"rejected", kRejected},
                                     {"attention", kAttention},
                                     {"in_contingency", kInContingency},
                                     {"certificate", kCertificate}})
      .value_or(kAny);
}

Task<Answer> list_accounts(Call& call) {
  Query query(call);
  const engine::AccountFilter filter{
      .words = query.words(),
      .health = read_health_filter(query.optional("health")),
      .is_suspended = query.optional("suspended").boolean(),
      .worst_first = query.optional("order").choice<bool>({{"created", false}, {"health", true}}).value_or(false),
      .starting_after = query.optional("starting_after").text(100),
      .limit = query.first_page().limit};
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  auto page = co_await engine::list_accounts(call.engine, filter);
  if (!page) co_return fail(std::move(page.error()));
  co_return list_response(std::move(page->rows), page->has_more);
}

Task<Answer> get_any_account(Call& call) {
  const engine::Target target = target_of(call);
  const auto view = co_await engine::load_account_view(call.engine, target);
  co_return view.map([](const Json& found) { return json_response(found); });
}

Task<Answer> post_account(Call& call) {
  auto answered = co_await engine::open_account(call.engine, call.claim, call.body);
  co_return response_of(std::move(answered));
}

template <bool kIsSuspended>
Task<Answer> post_suspension(Call& call) {
  if (auto empty = require_empty_body(call); !empty) co_return fail(std::move(empty.error()));
  const engine::Target target = target_of(call);
  auto answered = co_await engine::set_suspension(call.engine, call.claim, target, kIsSuspended);
  co_return response_of(std::move(answered));
}

}  // namespace

Routes accounts_routes() {
  return {Route::get("/v1/accounts", list_accounts), Route::complete_post("/v1/accounts", post_account),
          Route::get("/v1/accounts/{id}", get_any_account),
          Route::complete_post("/v1/accounts/{id}/suspend", post_suspension<true>),
          Route::complete_post("/v1/accounts/{id}/resume", post_suspension<false>)};
}

}  // namespace sudte::api
