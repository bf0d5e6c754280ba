// What an owner does to its own account, and an operator to any.

#include "api/administering.hpp"
#include "api/month_views.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "base/text.hpp"
#include "engine/administration/accounts.hpp"
#include "engine/administration/doctor.hpp"
#include "engine/administration/keys.hpp"
#include "engine/administration/sequences.hpp"
#include "engine/certification/requests.hpp"
#include "engine/export/export.hpp"

namespace sudte::api {
namespace {

using AccountChange = Task<engine::Refusable<engine::Answered>> (*)(engine::Engine&, const engine::KeyClaim&,
                                                                    const engine::Target&, const Json&);

template <AccountChange kChange>
Task<Answer> post_change(Call& call) {
  const engine::Target target = target_of(call);
  auto answered = co_await kChange(call.engine, call.claim, target, call.body);
  co_return response_of(std::move(answered));
}

Task<Answer> list_keys(Call& call) {
  Query query(call);
  const engine::Target target = target_of(call, query);
  const std::string starting_after = query.optional("starting_after").text(100);
  const size_t limit = query.first_page().limit;
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  auto page = co_await engine::list_keys(call.engine, target, starting_after, limit);
  if (!page) co_return fail(std::move(page.error()));
  co_return list_response(std::move(page->rows), page->has_more);
}

Task<Answer> remove_key(Call& call) {
  const engine::Target target = target_of(call);
  const ApiKeyId id(call.arguments.back());
  const auto revoked = co_await engine::revoke_key(call.engine, call.claim, target, id);
  co_return revoked.map([](const store::ApiKey&) { return http::Response{.status = 204}; });
}

Task<Answer> list_sequences(Call& call) {
  Query query(call);
  const engine::Target target = target_of(call, query);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  auto sequences = co_await engine::list_sequences(call.engine, target);
  if (!sequences) co_return fail(std::move(sequences.error()));
  co_return list_response(std::move(*sequences), false);
}

Task<Answer> post_doctor(Call& call) {
  constexpr auto kStatusName = enum_names<engine::Finding::Status>("ok", "warning", "fault");
  if (auto empty = require_empty_body(call); !empty) co_return fail(std::move(empty.error()));
  const engine::Target target = target_of(call);
  const auto findings = co_await engine::examine_account(call.engine, target);
  if (!findings) co_return fail(findings.error());
  Json::Array data;
  for (const engine::Finding& finding : *findings) {
    data.push_back(Json::object({{"environment", Json::or_null(finding.environment)},
                                 {"subject", finding.subject},
                                 {"status", kStatusName(finding.status)},
                                 {"detail", finding.detail},
                                 {"remedy", Json::or_null(finding.remedy)}}));
  }
  co_return list_response(std::move(data), false);
}

Task<Answer> get_certification(Call& call) {
  const engine::Target target = target_of(call);
  const auto view = co_await engine::load_certification(call.engine, target);
  co_return view.map([](const Json& found) { return json_response(found); });
}

Task<Answer> post_certification_stop(Call& call) {
  if (auto empty = require_empty_body(call); !empty) co_return fail(std::move(empty.error()));
  const engine::Target target = target_of(call);
  auto answered = co_await engine::stop_certification(call.engine, call.claim, target);
  co_return response_of(std::move(answered));
}

Task<Answer> get_export(Call& call) {
  Query query(call);
  const engine::Target target = target_of(call, query);
  const auto month = read_month(query.optional("month"));
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  auto file = co_await engine::open_export(call.engine, target, month);
  const std::string name =
      concat("sudte-", month ? books::text_of(*month) : "todo", "-", local_date_text(call.engine.clock.now()), ".zip");
  co_return month_download(std::move(file), "application/zip", name);
}

}  // namespace

Routes administration_routes() {
  Routes routes;
  const auto add = [&](Route route, std::string_view operators_path) {
    routes.push_back(route);
    route.path = operators_path;
    routes.push_back(route);
  };
  add(Route::complete_post("/v1/account", post_change<engine::change_account>), "/v1/accounts/{id}");
  add(Route::get("/v1/keys", list_keys), "/v1/accounts/{id}/keys");
  add(Route::complete_post("/v1/keys", post_change<engine::create_key>), "/v1/accounts/{id}/keys");
  add(Route::remove("/v1/keys/{id}", remove_key), "/v1/accounts/{id}/keys/{key_id}");
  add(Route::get("/v1/account/sequences", list_sequences), "/v1/accounts/{id}/sequences");
  add(Route::complete_post("/v1/account/sequences", post_change<engine::set_sequence>), "/v1/accounts/{id}/sequences");
  add(Route::harmless_post("/v1/account/doctor", post_doctor), "/v1/accounts/{id}/doctor");
  add(Route::get("/v1/account/certification", get_certification), "/v1/accounts/{id}/certification");
  add(Route::complete_post("/v1/account/certification", post_change<engine::start_certification>),
      "/v1/accounts/{id}/certification");
  add(Route::complete_post("/v1/account/certification/stop", post_certification_stop),
      "/v1/accounts/{id}/certification/stop");
  add(Route::get("/v1/account/export", get_export), "/v1/accounts/{id}/export");
  return routes;
}

}  // namespace sudte::api
