#include "api/month_views.hpp"

#include "api/responses.hpp"
#include "books/vat_return.hpp"
#include "engine/documents/view.hpp"

namespace sudte::api {
namespace {

std::string_view status_of_month(const store::MonthRecord& record) {
  if (!record.closed_at) return "open";
  return record.filing ? "closed" : "closing";
}

Json counts_view(std::string_view key, const std::map<std::string, books::Count>& by_name) {
  Json::Array rows;
  for (const auto& [name, count] : by_name) {
    rows.push_back(Json::object({{key, name}, {"documents", count.documents}, {"total", count.total.fixed(2)}}));
  }
  return rows;
}

Json tax_view(const books::Boxes& boxes) {
  return Json::object({{"debit", books::amount_in(boxes, books::kDebitBox).fixed(2)},
                       {"credit", books::amount_in(boxes, books::kCreditBox).fixed(2)},
                       {"payable", books::amount_in(boxes, books::kPayableBox).fixed(2)},
                       {"boxes", books::to_json(boxes)}});
}

Json form_view() {
  constexpr auto kSourceName = enum_names<books::Box::Source>("documents", "input", "formula");
  Json::Array form;
  for (const auto& [number, source, name] : books::all_boxes()) {
    form.push_back(Json::object({{"box", std::to_string(number)}, {"name", name}, {"source", kSourceName(source)}}));
  }
  return form;
}

}  // namespace

Json month_view(const store::MonthRecord& record) {
  Json view = Json::object(
      {{"month", record.month}, {"status", status_of_month(record)}, {"closed_at", engine::view_of(record.closed_at)}});
  const Json inputs = books::to_json(books::inputs_from(record.inputs));
  for (const auto& [name, value] : inputs.members()) view.add(name, value);
  view.add("filed", record.filing ? tax_view(books::statement_from(record.filing->statement).boxes) : Json());
  return view;
}

Json activity_view(books::Month month, const engine::MonthActivity& activity) {
  return Json::object({{"month", books::text_of(month)},
                       {"unsealed_documents", activity.unsealed},
                       {"days", counts_view("date", activity.by_day)}});
}

Json summary_view(const engine::MonthReport& report) {
  const engine::MonthActivity& activity = report.overview.activity;
  Decimal sales;
  for (const auto& [day, count] : report.totals.by_day()) sales += count.total;
  return Json::object({{"month", report.overview.record.month},
                       {"unsealed_documents", activity.unsealed},
                       {"sales", sales.fixed(2)},
                       {"received_documents", report.totals.received()},
                       {"received_left_out", report.totals.received_left_out()},
                       {"statuses", counts_view("status", activity.by_status)},
                       {"types", counts_view("type", report.totals.by_type())},
                       {"days", counts_view("date", report.totals.by_day())}});
}

Json vat_view(const engine::MonthReport& report) {
  const store::MonthRecord& record = report.overview.record;
  Json view = Json::object({{"month", record.month},
                            {"status", status_of_month(record)},
                            {"closed_at", engine::view_of(record.closed_at)},
                            {"estimate", true},
                            {"provisional", report.totals.is_provisional()}});
  const Json tax = tax_view(report.statement.boxes);
  for (const auto& [name, value] : tax.members()) view.add(name, value);
  view.add({{"special_operations_debit",
             report.totals.net(books::Section::kSpecialOperations)[books::Amount::kVat].fixed(2)},
            {"warnings", report.statement.warnings},
            {"amended", report.amended ? tax_view(*report.amended) : Json()},
            {"inputs", books::to_json(books::inputs_from(record.inputs))},
            {"summary", summary_view(report)},
            {"form", form_view()}});
  return view;
}

http::Response with_unsealed(http::Response response, int64_t unsealed) {
  response.headers.add("Sudte-Unsealed-Documents", std::to_string(unsealed));
  return response;
}

Answer month_download(engine::Refusable<engine::MonthFile> file, std::string_view type, std::string_view name) {
  if (!file) return fail(std::move(file.error()));
  http::Response response = with_unsealed(content(type, ""), file->unsealed);
  response.stream = std::move(file->stream);
  return as_download(std::move(response), name);
}

}  // namespace sudte::api
