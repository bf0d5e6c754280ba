#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/contingency/overview.hpp"
#include "engine/contingency/periods.hpp"
#include "engine/documents/view.hpp"

namespace sudte::api {
namespace {

using engine::view_of;

constexpr size_t kMostEventsShown = 100;

Json contingency_event_view(const store::ContingencyEvent& event) {
  const bool is_accepted = event.status == lifecycle::EventStatus::kAccepted;
  return Json::object(
      {{"generation_code", event.id},
       {"establishment", event.establishment},
       {"status", lifecycle::kEventStatusName(event.status)},
       {"revision", event.revision},
       {"documents", event.documents},
       {"sent_at", rfc3339(event.created_at)},
       {"documents_due_at", is_accepted ? view_of(lifecycle::documents_due_at(event.created_at)) : Json()},
       {"seal", Json::or_null(event.seal)},
       {"mh", event.mh == lifecycle::Message() ? Json() : view_of(event.mh)}});
}

Json contingency_view(const engine::PeriodOverview& overview, Instant now) {
  const auto& [contingency, records, documents] = overview;
  const lifecycle::Period& period = contingency.period;
  const lifecycle::Backlog backlog = records.backlog();
  int64_t pending = 0;
  for (const lifecycle::BacklogGroup& group : records.groups) pending += group.documents;
  Json::Array events;
  for (auto event = records.events.rbegin(); event != records.events.rend() && events.size() < kMostEventsShown;
       ++event) {
    events.push_back(contingency_event_view(*event));
  }
  const std::string_view status_once_ended = pending > 0 ? "transmitting" : "closed";
  Json view = Json::object({
      {"id", contingency.id},
      {"status", period.ended_at ? status_once_ended : "open"},
      {"cause", period.cause},
      {"reason", Json::or_null(period.reason)},
      {"declared", period.declared},
      {"establishment", Json::or_null(period.establishment)},
      {"started_at", rfc3339(period.started_at)},
      {"ended_at", view_of(period.ended_at)},
      {"report_due_at", rfc3339(period.report_due_at())},
      {"event_due_at", view_of(period.event_due_at())},
      {"documents_due_at",
       backlog.earliest_announced ? view_of(lifecycle::documents_due_at(*backlog.earliest_announced)) : Json()},
      {"documents", documents},
      {"pending_documents", pending},
      {"events", std::move(events)},
  });
  const bool is_locked_out = backlog.unannounced && contingency.attention == lifecycle::Attention::kPassword;
  engine::add_attention(view,
                        is_locked_out ? contingency.attention : lifecycle::deadline_attention(period, backlog, now));
  return view;
}

Task<Answer> show_contingency(Call& call, const std::string& id, int status) {
  const ContingencyId period_id(id);
  auto overview = co_await engine::load_period(call.engine, call.tenant(), period_id);
  if (!overview) co_return fail(std::move(overview.error()));
  const Json view = contingency_view(*overview, call.engine.clock.now());
  co_return status == 201 ? located(view, status, "/v1/contingencies/" + id) : json_response(view);
}

Task<Answer> show_declared(Call& call, const std::string& id) { return show_contingency(call, id, 201); }
Task<Answer> show_period(Call& call, const std::string& id) { return show_contingency(call, id, 200); }
Task<Answer> get_contingency(Call& call) { return show_period(call, call.arguments.at(0)); }

Task<Answer> post_contingency(Call& call) {
  auto period = co_await engine::declare_contingency(call.engine, call.claim, call.body);
  co_return co_await then_show(call, period, show_declared);
}

Task<Answer> post_end(Call& call) {
  const auto id = call.id<ContingencyId>();
  auto period = co_await engine::end_contingency(call.engine, call.claim, id);
  co_return co_await then_show(call, period, show_period);
}

Task<Answer> list_contingencies(Call& call) {
  Query query(call);
  const store::PageRequest page = co_await query.page(store::Listed::kContingencies);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const auto periods = co_await engine::list_periods(call.engine, call.tenant(), page);
  const Instant now = call.engine.clock.now();
  co_return list_response(periods, [&](const engine::PeriodOverview& period) { return contingency_view(period, now); });
}

Task<Answer> get_event_file(Call& call) {
  const auto id = call.id<ContingencyId>();
  const GenerationCode code = GenerationCode::parse(call.arguments.at(1)).value_or(GenerationCode());
  auto file = co_await engine::load_contingency_event(call.engine, call.tenant(), id, code);
  if (!file) co_return fail(std::move(file.error()));
  co_return as_download(content("application/json", file->json()), concat(code, ".json"));
}

}  // namespace

Routes contingency_routes() {
  return {Route::post("/v1/contingencies", post_contingency, show_declared),
          Route::get("/v1/contingencies", list_contingencies), Route::get("/v1/contingencies/{id}", get_contingency),
          Route::post("/v1/contingencies/{id}/end", post_end, show_period),
          Route::get("/v1/contingencies/{id}/events/{code}/json", get_event_file)};
}

}  // namespace sudte::api
