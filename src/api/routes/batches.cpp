// Sheets of sales.
#include "engine/batches/batches.hpp"

#include <map>

#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "api/sheet_template.hpp"
#include "engine/documents/view.hpp"

namespace sudte::api {
namespace {

using store::BatchResult;

Json batch_view(const store::Batch& batch) {
  Json counts;
  for (size_t at = 0; at < batch.counts.size(); ++at)
    counts.add(store::kBatchResultName.all.at(at), batch.counts.at(at));
  return Json::object({{"id", batch.id},
                       {"status", batch.finished_at ? "done" : "running"},
                       {"created_at", rfc3339(batch.created_at)},
                       {"finished_at", engine::view_of(batch.finished_at)},
                       {"total", batch.total.fixed(2)},
                       {"counts", std::move(counts)}});
}

Json batch_sales_view(const std::vector<store::BatchSale>& sales) {
  Json::Array views;
  for (const store::BatchSale& sale : sales) {
    views.push_back(
        Json::object({{"row", sale.row},
                      {"external_id", sale.external_id},
                      {"type", sale.type},
                      {"customer_name", Json::or_null(sale.customer_name)},
                      {"total", sale.total.fixed(2)},
                      {"result", store::kBatchResultName(sale.result)},
                      {"document_id", Json::or_null(sale.document_id)},
                      {"document_status", sale.status ? Json(lifecycle::kStatusName(*sale.status)) : Json()},
                      {"detail", Json::or_null(sale.detail)}}));
  }
  return views;
}

Json sheet_preview_view(const engine::CheckedSheet& sheet) {
  std::map<TypeCode, std::pair<int64_t, Decimal>> by_type;
  Decimal total;
  for (const store::BatchSale& sale : sheet.sales) {
    if (sale.result != BatchResult::kPending) continue;
    ++by_type[sale.type].first;
    by_type[sale.type].second += sale.total;
    total += sale.total;
  }
  Json::Array types;
  for (const auto& [type, sum] : by_type)
    types.push_back(Json::object({{"type", type}, {"documents", sum.first}, {"total", sum.second.fixed(2)}}));
  return Json::object({{"total", total.fixed(2)},
                       {"types", std::move(types)},
                       {"warnings", fiscal::to_json(sheet.warnings).elements()},
                       {"sales", batch_sales_view(sheet.sales)}});
}

Task<Answer> show_new_batch(Call& call, const std::string& id) {
  const store::BatchId batch_id(id);
  auto batch = co_await engine::load_batch(call.engine, call.tenant(), batch_id);
  if (!batch) co_return fail(std::move(batch.error()));
  co_return located(batch_view(*batch), 202, "/v1/batches/" + id);
}

Task<Answer> post_batch(Call& call) {
  auto batch = co_await engine::create_batch(call.engine, call.claim, call.request.body);
  co_return co_await then_show(call, batch, show_new_batch);
}

Task<Answer> post_batch_preview(Call& call) {
  auto sheet = co_await engine::check_sheet(call.engine, call.tenant(), call.request.body);
  if (!sheet) co_return fail(std::move(sheet.error()));
  co_return co_await offload(call.engine.executor, [&] { return json_response(sheet_preview_view(*sheet)); });
}

Task<Answer> get_batch(Call& call) {
  Query query(call);
  const bool with_sales = query.optional("sales").boolean().value_or(true);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const auto id = call.id<store::BatchId>();
  auto batch = co_await engine::load_batch(call.engine, call.tenant(), id);
  if (!batch) co_return fail(std::move(batch.error()));
  Json view = batch_view(*batch);
  if (!with_sales) co_return json_response(view);
  const auto sales = co_await engine::results_of(call.engine, *batch);
  co_return co_await offload(call.engine.executor, [&] {
    view.add("sales", batch_sales_view(sales));
    return json_response(view);
  });
}

Task<Answer> list_batches(Call& call) {
  Query query(call);
  const store::PageRequest page = co_await query.page(store::Listed::kBatches);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const auto batches = co_await engine::list_batches(call.engine, call.tenant(), page);
  co_return list_response(batches, batch_view);
}

Task<Answer> get_sales_template(Call& call) { return template_of(call, sheets::sales_layout()); }

}  // namespace

Routes batch_routes() {
  return {Route::file_post("/v1/batches", post_batch, show_new_batch), Route::get("/v1/batches", list_batches),
          Route::file_post("/v1/batches/preview", post_batch_preview, nullptr),
          Route::get("/v1/batches/template", get_sales_template), Route::get("/v1/batches/{id}", get_batch)};
}

}  // namespace sudte::api
