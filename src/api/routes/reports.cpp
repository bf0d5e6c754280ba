#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/month/month_files.hpp"
#include "engine/month/month_summary.hpp"

namespace sudte::api {
namespace {

using std::chrono::year_month;

// 2026-12, 2026/12, 12-2026 or 12/2026.
year_month read_month(const fiscal::Field& field) {
  std::string text = field.text(10);
  std::ranges::replace(text, '/', '-');
  std::vector<std::string_view> parts = split(text, '-');
  if (parts.size() == 2 && parts[1].size() == 4) std::swap(parts[0], parts[1]);
  if (parts.size() == 2 && parts[0].size() == 4) {
    if (const auto first = parse_date(concat(parts[0], parts[1].size() == 1 ? "-0" : "-", parts[1], "-01"))) {
      return first->year() / first->month();
    }
  }
  field.fault("Debe ser un mes, escrito AAAA-MM.");
  return {};
}

// The archive, if there is no sheet.
Task<Answer> month_download(Call& call, year_month month, std::unique_ptr<reports::Sheet> sheet,
                            std::string_view name) {
  const std::string file_name = concat(name, "-", month_text(month / 1), sheet ? ".csv" : ".zip");
  http::Response response = content(sheet ? "text/csv; charset=utf-8" : "application/zip", "");
  auto file = co_await engine::open_month_file(call.engine, call.tenant(), month, std::move(sheet));
  if (!file) co_return fail(std::move(file.error()));
  response.headers.add("Sudte-Unsealed-Documents", std::to_string(file->unsealed));
  response.stream = std::move(file->stream);
  co_return as_download(std::move(response), file_name);
}

std::optional<int> read_kind(const fiscal::Field& field, bool (*is_known)(int64_t)) {
  const auto code = field.integer(1, 99);
  if (code && !is_known(*code)) field.fault("No es uno de los códigos que el F-07 admite en esa columna.");
  return code;
}

Task<Answer> get_annex(Call& call) {
  constexpr auto kAnnexName = enum_names<reports::Annex>("taxpayers", "consumers", "invalidated");
  // MH's upload takes a file name of up to 25 characters.
  constexpr auto kFileName = enum_names<reports::Annex>("f07-anexo1", "f07-anexo2", "f07-anulados");
  const auto annex = kAnnexName.parse(lower_case(call.arguments.at(0)));
  if (!annex) {
    co_return engine::refuse(engine::Refusal::Kind::kNotFound, "Los anexos son taxpayers, consumers e invalidated.");
  }
  Query query(call);
  const year_month month = read_month(query.required("month"));
  const reports::AnnexOptions options{
      read_kind(query.optional("income_kind"), reports::is_income_kind).value_or(call.tenant().issuer.income_kind),
      read_kind(query.optional("operation_kind"), reports::is_operation_kind)};
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  co_return co_await month_download(call, month, reports::f07_annex(*annex, options), kFileName(*annex));
}

engine::Refusable<year_month> month_alone(const Call& call) {
  Query query(call);
  const year_month month = read_month(query.required("month"));
  return query.finish().map([&] { return month; });
}

Task<Answer> get_sales_book(Call& call) {
  auto month = month_alone(call);
  if (!month) co_return fail(std::move(month.error()));
  co_return co_await month_download(call, *month, reports::sales_book(), "ventas");
}

Task<Answer> get_archive(Call& call) {
  auto month = month_alone(call);
  if (!month) co_return fail(std::move(month.error()));
  co_return co_await month_download(call, *month, nullptr, "dte");
}

Json totals_view(std::string_view key, const std::map<std::string, engine::Totals>& by_name) {
  Json::Array rows;
  for (const auto& [name, totals] : by_name) {
    rows.push_back(Json::object({{key, name}, {"documents", totals.documents}, {"total", totals.total.fixed(2)}}));
  }
  return rows;
}

Task<Answer> get_summary(Call& call) {
  auto month = month_alone(call);
  if (!month) co_return fail(std::move(month.error()));
  const engine::MonthSummary summary = co_await engine::summarize_month(call.engine, call.scope(), *month);
  http::Response response = json_response(Json::object({{"month", month_text(*month / 1)},
                                                        {"unsealed_documents", summary.unsealed},
                                                        {"statuses", totals_view("status", summary.by_status)},
                                                        {"types", totals_view("type", summary.by_type)},
                                                        {"days", totals_view("date", summary.by_day)}}));
  response.headers.add("Sudte-Unsealed-Documents", std::to_string(summary.unsealed));
  co_return response;
}

}  // namespace

Routes report_routes() {
  return {Route::get("/v1/reports/f07/{annex}", get_annex), Route::get("/v1/reports/sales-book", get_sales_book),
          Route::get("/v1/reports/archive", get_archive), Route::get("/v1/reports/summary", get_summary)};
}

}  // namespace sudte::api
