#include "api/month_views.hpp"
#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/month/archive.hpp"

namespace sudte::api {
namespace {

constexpr std::string_view kCsvType = "text/csv; charset=utf-8";
constexpr std::string_view kZipFileType = "application/zip";

books::Month read_report_month(Query& query) { return read_month(query.required("month")).value_or(books::Month()); }

engine::Refusable<books::Month> month_alone(const Call& call) {
  Query query(call);
  const books::Month month = read_report_month(query);
  return query.finish().map([&] { return month; });
}

reports::AnnexOptions read_annex_options(Query& query) {
  const auto read_kind = [&](std::string_view name, bool (*is_known)(int64_t)) -> std::optional<int> {
    const fiscal::Field field = query.optional(name);
    const auto code = field.integer(1, 99);
    if (code && !is_known(*code)) field.fault("No es uno de los códigos que el F-07 admite en esa columna.");
    return code;
  };
  return {read_kind("income_kind", reports::is_income_kind), read_kind("operation_kind", reports::is_operation_kind)};
}

Task<Answer> sheet_download(Call& call, books::Month month, const engine::SheetPlan& plan, std::string_view type) {
  auto file = co_await engine::open_sheet(call.engine, call.tenant(), month, plan);
  co_return month_download(std::move(file), type, plan.name);
}

std::optional<int> number_of_annex(std::string_view name) {
  if (name == "taxpayers") return 1;
  if (name == "consumers") return 2;
  if (name == "purchases") return 3;
  if (name == "invalidated") return reports::kAnnulledFile;
  const int64_t number = parse_integer(name).value_or(0);
  return number >= 1 && number < reports::kAnnulledFile ? std::optional(static_cast<int>(number)) : std::nullopt;
}

Task<Answer> get_annex(Call& call) {
  const auto number = number_of_annex(lower_case(call.arguments.at(0)));
  if (!number) {
    co_return engine::refuse(engine::Refusal::Kind::kNotFound,
                             "Los anexos son los números del 1 al 12, e invalidated para los documentos anulados.");
  }
  Query query(call);
  const books::Month month = read_report_month(query);
  const reports::AnnexOptions options = read_annex_options(query);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const engine::SheetPlan plan = engine::annex_plan(month, *number, options);
  co_return co_await sheet_download(call, month, plan, kCsvType);
}

reports::BookFormat read_book_format(Query& query) {
  using enum reports::BookFormat;
  return query.optional("format")
      .choice<reports::BookFormat>({{"pdf", kPdf}, {"xlsx", kXlsx}, {"csv", kCsv}})
      .value_or(kPdf);
}

constexpr auto kBookName = enum_names<reports::Book>("taxpayers", "consumers", "purchases");
constexpr auto kBookMediaType = enum_names<reports::BookFormat>(
    "application/pdf", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", kCsvType);

Task<Answer> get_book(Call& call) {
  const auto book = kBookName.parse(lower_case(call.arguments.at(0)));
  if (!book)
    co_return engine::refuse(engine::Refusal::Kind::kNotFound, "Los libros son taxpayers, consumers y purchases.");
  Query query(call);
  const books::Month month = read_report_month(query);
  const reports::BookFormat format = read_book_format(query);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const engine::SheetPlan plan = engine::book_plan(month, *book, format);
  co_return co_await sheet_download(call, month, plan, kBookMediaType(format));
}

Task<Answer> get_sales_book(Call& call) {
  auto month = month_alone(call);
  if (!month) co_return fail(std::move(month.error()));
  const engine::SheetPlan plan = engine::sales_book_plan(*month);
  co_return co_await sheet_download(call, *month, plan, kCsvType);
}

Task<Answer> get_package(Call& call) {
  Query query(call);
  const books::Month month = read_report_month(query);
  const reports::AnnexOptions options = read_annex_options(query);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  auto file = co_await engine::open_package(call.engine, call.tenant(), month, options);
  co_return month_download(std::move(file), kZipFileType, concat("iva-", books::text_of(month), ".zip"));
}

Task<Answer> get_archive(Call& call) {
  auto month = month_alone(call);
  if (!month) co_return fail(std::move(month.error()));
  auto file = co_await engine::open_archive(call.engine, call.tenant(), *month);
  co_return month_download(std::move(file), kZipFileType, concat("dte-", books::text_of(*month), ".zip"));
}

Task<Answer> show_report(Call& call, engine::Changes changes, Json (*view)(const engine::MonthReport&)) {
  auto month = month_alone(call);
  if (!month) co_return fail(std::move(month.error()));
  auto report = co_await engine::report_month(call.engine, call.tenant(), *month, changes);
  if (!report) co_return fail(std::move(report.error()));
  co_return with_unsealed(json_response(view(*report)), report->unsealed);
}

Task<Answer> get_summary(Call& call) { return show_report(call, engine::Changes::kIgnore, summary_view); }
Task<Answer> get_vat(Call& call) { return show_report(call, engine::Changes::kLookFor, vat_view); }

Task<Answer> get_activity(Call& call) {
  auto month = month_alone(call);
  if (!month) co_return fail(std::move(month.error()));
  const engine::MonthActivity activity = co_await engine::activity_of(call.engine, call.scope(), *month);
  co_return with_unsealed(json_response(activity_view(*month, activity)), activity.unsealed);
}

}  // namespace

Routes report_routes() {
  return {Route::get("/v1/reports/f07/{annex}", get_annex),
          Route::get("/v1/reports/books/{book}", get_book),
          Route::get("/v1/reports/vat", get_vat),
          Route::get("/v1/reports/package", get_package),
          Route::get("/v1/reports/sales-book", get_sales_book),
          Route::get("/v1/reports/archive", get_archive),
          Route::get("/v1/reports/summary", get_summary),
          Route::get("/v1/reports/activity", get_activity)};
}

}  // namespace sudte::api
