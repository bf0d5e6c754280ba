#include "api/month_views.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/month/closing.hpp"

namespace sudte::api {
namespace {

engine::Refusable<books::Month> month_in_path(const Call& call) {
  if (const auto month = parse_month(call.arguments.at(0))) return *month;
  return engine::refuse(engine::Refusal::Kind::kNotFound, "El mes se escribe AAAA-MM, como 2026-12.");
}

// A slip in a body that would be ignored must not close a month with other figures than were meant.
engine::Refusable<books::Month> month_with_no_body(const Call& call) {
  fiscal::FaultLog log;
  fiscal::Reader(call.body, log).finish();
  if (!log.empty()) return engine::invalid(log.take());
  return month_in_path(call);
}

Task<Answer> show_month(Call& call, const std::string& month) {
  const store::MonthRecord record =
      co_await engine::load_month_record(call.engine, call.tenant(), books::month_of(month));
  co_return json_response(month_view(record));
}

Task<Answer> get_month(Call& call) {
  auto month = month_in_path(call);
  if (!month) co_return fail(std::move(month.error()));
  const std::string text = books::text_of(*month);
  co_return co_await show_month(call, text);
}

Task<Answer> post_month(Call& call) {
  auto month = month_in_path(call);
  if (!month) co_return fail(std::move(month.error()));
  auto changed = co_await engine::change_month_inputs(call.engine, call.claim, *month, call.body);
  if (!changed) co_return fail(std::move(changed.error()));
  co_return co_await show_month(call, changed->id);
}

Task<Answer> finish_and_show_month(Call& call, const std::string& month) {
  auto finished = co_await engine::finish_closing(call.engine, call.tenant(), books::month_of(month));
  if (!finished) co_return fail(std::move(finished.error()));
  co_return co_await show_month(call, month);
}

Task<Answer> post_close(Call& call) {
  auto month = month_with_no_body(call);
  if (!month) co_return fail(std::move(month.error()));
  auto changed = co_await engine::begin_closing(call.engine, call.claim, *month);
  if (!changed) co_return fail(std::move(changed.error()));
  co_return co_await finish_and_show_month(call, changed->id);
}

Task<Answer> post_reopen(Call& call) {
  auto month = month_with_no_body(call);
  if (!month) co_return fail(std::move(month.error()));
  auto changed = co_await engine::reopen_month(call.engine, call.claim, *month);
  if (!changed) co_return fail(std::move(changed.error()));
  co_return co_await show_month(call, changed->id);
}

}  // namespace

Routes month_routes() {
  return {Route::get("/v1/months/{month}", get_month), Route::post("/v1/months/{month}", post_month, show_month),
          Route::post("/v1/months/{month}/close", post_close, finish_and_show_month),
          Route::post("/v1/months/{month}/reopen", post_reopen, show_month)};
}

}  // namespace sudte::api
