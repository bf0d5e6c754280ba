#include "engine/day/day_report.hpp"

#include "engine/day/counting.hpp"

namespace sudte::engine {
namespace {

std::string closing_stem(const store::TillDay& day) {
  std::vector<std::string> parts{"cierre", day.date, day.establishment, day.point_of_sale};
  std::erase(parts, "");
  return joined(parts, "-");
}

template <class Use, class T = std::invoke_result_t<Use, books::Day>>
Task<Refusable<T>> with_counted_day(Engine& engine, const Tenant& tenant, const store::TillDay& till_day, Use use) {
  auto place = engine.report_queue.join(ReportQueue::Kind::kIssuer, tenant.account_id.text());
  if (!place) co_return too_busy();
  const auto worker = co_await place->wait_for_worker();
  if (!worker) co_return too_busy();
  books::Day day =
      co_await engine.store.scan([&](store::Connection& db) { return count_day(db, tenant.scope, till_day); });
  co_return co_await offload(engine.executor, [&] { return use(std::move(day)); });
}

}  // namespace

Task<Refusable<books::Day>> report_day(Engine& engine, const Tenant& tenant, const store::TillDay& till_day) {
  return with_counted_day(engine, tenant, till_day, [](books::Day day) { return day; });
}

Task<Refusable<Download>> print_day(Engine& engine, const Tenant& tenant, const store::TillDay& till_day,
                                    reports::Medium medium) {
  return with_counted_day(engine, tenant, till_day, [&engine, &tenant, &till_day, medium](const books::Day& day) {
    const std::string trade_name = tenant.issuer.details_at(day.establishment).trade_name;
    const reports::Closing closing{trade_name.empty() ? tenant.issuer.name : trade_name, day, engine.clock.now(),
                                   !tenant.credential.production};
    return printed(reports::render_closing(closing, medium, engine.catalogs), closing_stem(till_day), medium);
  });
}

}  // namespace sudte::engine
