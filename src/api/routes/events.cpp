#include "store/tables/events.hpp"

#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "lifecycle/notice.hpp"
#include "store/sql/packing.hpp"

namespace sudte::api {
namespace {

Task<Answer> list_events(Call& call) {
  Query query(call);
  const fiscal::Field type = query.optional("type");
  store::EventFilter filter{lower_case(type.text(100))};
  if (type.present() && !lifecycle::kNoticeName.parse(filter.type)) {
    type.fault("No es un tipo de evento, como document.accepted.");
  }
  const auto last_handled = co_await query.serial(store::Listed::kEvents, "since");
  filter.after = last_handled.value_or(0);
  const store::PageRequest page = co_await query.page(store::Listed::kEvents);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  co_return co_await call.engine.store.scan([&](store::Connection& db) {
    return list_response(store::list_events(db, call.scope(), filter, page),
                         [](const store::Event& event) { return store::parse_stored(event.body); });
  });
}

Task<Answer> get_event(Call& call) {
  return call.engine.store.lookup([&call](store::Connection& db) -> Answer {
    auto event = store::find_event(db, call.scope(), call.id());
    if (!event) return engine::not_found("ese evento");
    return content("application/json", std::move(event->body));
  });
}

}  // namespace

Routes event_routes() { return {Route::get("/v1/events", list_events), Route::get("/v1/events/{id}", get_event)}; }

}  // namespace sudte::api
