#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "lifecycle/notice.hpp"

namespace sudte::api {
namespace {

Task<Answer> list_events(Call& call) {
  Query query(call);
  const fiscal::Field type = query.optional("type");
  store::EventFilter filter{.type = lower_case(type.text(100)), .place = call.place()};
  if (type.present() && !lifecycle::kNoticeName.parse(filter.type)) {
    type.fault("No es un tipo de evento, como document.accepted.");
  }
  const auto last_handled = co_await query.serial(store::Listed::kEvents, "since");
  filter.after = last_handled.value_or(0);
  const store::PageRequest page = co_await query.page(store::Listed::kEvents);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  auto events = co_await engine::list_events(call.engine, call.tenant(), filter, page);
  co_return list_response(std::move(events.rows), events.has_more);
}

Task<Answer> get_event(Call& call) {
  const auto id = call.id<EventId>();
  auto event = co_await engine::load_event(call.engine, call.claim, id);
  if (!event) co_return fail(std::move(event.error()));
  co_return content("application/json", std::move(event->body));
}

}  // namespace

Routes event_routes() { return {Route::get("/v1/events", list_events), Route::get("/v1/events/{id}", get_event)}; }

}  // namespace sudte::api
