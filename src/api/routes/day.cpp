// Closing a till.
#include "api/printing.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/day/day_report.hpp"

namespace sudte::api {
namespace {

// It reads the rest of the query too.
engine::Refusable<store::TillDay> read_till_day(const Call& call, Query& query) {
  store::TillDay day{date_text(query.optional("date").date().value_or(local_date(call.engine.clock.now()))),
                     fiscal::read_establishment_code(query.optional("establishment")),
                     fiscal::read_point_of_sale_code(query.optional("point_of_sale"))};
  if (auto read = query.finish(); !read) return fail(std::move(read.error()));
  if (day.establishment.empty()) day.establishment = call.place().establishment;
  if (day.point_of_sale.empty()) day.point_of_sale = call.place().point_of_sale;
  if (call.place().includes(day)) return day;
  return engine::refuse(engine::Refusal::Kind::kForbidden,
                        "Esta clave solo puede ver el cierre de su propia caja o sucursal.");
}

Json day_count_view(const books::Count& count) {
  return Json::object({{"documents", count.documents}, {"total", count.total.fixed(2)}});
}

Json day_types_view(const std::map<TypeCode, books::Count>& types) {
  Json::Array rows;
  for (const auto& [type, count] : types) {
    rows.push_back(day_count_view(count));
    rows.back().add("type", type);
  }
  return rows;
}

Json day_view(const books::Day& day, const fiscal::Catalogs& catalogs) {
  Json payments = Json::object();
  Json names = Json::object();
  for (const auto& [code, amount] : day.payments) {
    payments.add(code, amount.fixed(2));
    names.add(code, fiscal::payment_name(code, catalogs));
  }
  return Json::object({{"date", day.date},
                       {"establishment", Json::or_null(day.establishment)},
                       {"point_of_sale", Json::or_null(day.point_of_sale)},
                       {"total", day.total().fixed(2)},
                       {"documents", day.documents},
                       {"unsealed", day.unsealed()},
                       {"payments", std::move(payments)},
                       {"payment_names", std::move(names)},
                       {"sales", day_count_view(day.sales)},
                       {"refunds", day_count_view(day.refunds)},
                       {"invalidations", day_count_view(day.invalidations)},
                       {"types", day_types_view(day.types)},
                       {"others", day_types_view(day.others)},
                       {"pending", day_count_view(day.pending)},
                       {"rejected", day_count_view(day.rejected)}});
}

Task<Answer> get_day(Call& call) {
  Query query(call);
  auto till_day = read_till_day(call, query);
  if (!till_day) co_return fail(std::move(till_day.error()));
  auto day = co_await engine::report_day(call.engine, call.tenant(), *till_day);
  if (!day) co_return fail(std::move(day.error()));
  co_return json_response(day_view(*day, call.engine.catalogs));
}

template <Language language>
Task<Answer> get_day_slip(Call& call) {
  Query query(call);
  const reports::Medium medium = read_roll(query, language);
  auto till_day = read_till_day(call, query);
  if (!till_day) co_return fail(std::move(till_day.error()));
  auto file = co_await engine::print_day(call.engine, call.tenant(), *till_day, medium);
  co_return file_answer(std::move(file));
}

}  // namespace

Routes day_routes() {
  return {Route::get("/v1/reports/day", get_day), Route::get("/v1/reports/day/pdf", get_day_slip<Language::kPdf>),
          Route::get("/v1/reports/day/escpos", get_day_slip<Language::kEscpos>)};
}

}  // namespace sudte::api
