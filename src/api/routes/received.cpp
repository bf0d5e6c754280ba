// The documents that others issued to the account, and how they are declared.
#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/received/classifying.hpp"
#include "engine/received/reading.hpp"
#include "engine/received/view.hpp"
#include "fiscal/importing/periods.hpp"

namespace sudte::api {
namespace {

using engine::ReceivedFile;

store::ReceivedFilter read_received_filter(Query& query) {
  return {.period = fiscal::read_period(query.optional("period")),
          .days = query.days().value_or(store::Days()),
          .type = query.type(),
          .generation_code = query.generation_code(),
          .supplier = query.optional("supplier").text(100),
          .words = query.words(),
          .deductible = query.optional("deductible").boolean(),
          .sealed = query.optional("sealed").boolean(),
          .invalidated = query.optional("invalidated").boolean(),
          .has_warnings = query.optional("has_warnings").boolean()};
}

Task<Answer> list_received(Call& call) {
  Query query(call);
  const store::ReceivedFilter filter = read_received_filter(query);
  const store::PageRequest page = co_await query.page(store::Listed::kReceived);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const auto found = co_await engine::list_received(call.engine, call.tenant(), filter, page);
  co_return list_response(found, [&](const store::Received& row) { return engine::view_of(call.tenant(), row); });
}

Task<Answer> get_received(Call& call) {
  auto found = co_await engine::load_received(call.engine, call.tenant(), call.arguments);
  if (!found) co_return fail(std::move(found.error()));
  co_return json_response(engine::view_of(call.tenant(), found->front()));
}

Task<Answer> show_changed(Call& call, const std::string& /*subject*/) { return get_received(call); }

Task<Answer> post_received(Call& call) {
  auto changed = co_await engine::change_received(call.engine, call.claim, call.arguments.at(0), call.body);
  if (!changed) co_return fail(std::move(changed.error()));
  co_return co_await get_received(call);
}

Task<Answer> get_listed_received(Call& call) {
  std::vector<std::string> ids;
  for (const Json& id : call.body["ids"].elements()) ids.emplace_back(trimmed(id.text()));
  auto found = co_await engine::load_received(call.engine, call.tenant(), ids);
  if (!found) co_return fail(std::move(found.error()));
  Json::Array data;
  for (const store::Received& received : *found) data.push_back(engine::view_of(call.tenant(), received));
  co_return list_response(std::move(data), false);
}

Task<Answer> show_many_changed(Call& call, const std::string& /*subject*/) { return get_listed_received(call); }

Task<Answer> post_many_received(Call& call) {
  auto changed = co_await engine::change_many_received(call.engine, call.claim, call.body);
  if (!changed) co_return fail(std::move(changed.error()));
  co_return co_await get_listed_received(call);
}

Task<Answer> send_received_file(Call& call, ReceivedFile which) {
  auto file = co_await engine::download_received(call.engine, call.tenant(), call.arguments.at(0), which);
  if (!file) co_return fail(std::move(file.error()));
  // What came from outside may be in any encoding, so it is not called JSON.
  const std::string_view type = which == ReceivedFile::kPdf ? "application/pdf" : "application/octet-stream";
  co_return as_download(content(type, std::move(file->bytes)), file->file_name);
}

Task<Answer> get_received_pdf(Call& call) { return send_received_file(call, ReceivedFile::kPdf); }

engine::Refusable<ReceivedFile> wanted_part(const Call& call) {
  Query query(call);
  const auto part = query.optional("part").choice<ReceivedFile>({{"document", ReceivedFile::kDocument},
                                                                 {"reply", ReceivedFile::kReply},
                                                                 {"invalidation", ReceivedFile::kInvalidation}});
  return query.finish().map([&] { return part.value_or(ReceivedFile::kDocument); });
}

Task<Answer> get_received_file(Call& call) {
  auto part = wanted_part(call);
  if (!part) co_return fail(std::move(part.error()));
  co_return co_await send_received_file(call, *part);
}

Task<Answer> list_default_classes(Call& call) {
  const auto all = co_await engine::list_default_classes(call.engine, call.tenant());
  Json::Array data;
  for (const auto& [defaults, name] : all) {
    data.push_back(Json::object({{"supplier", Json::or_null(defaults.supplier_nit)},
                                 {"supplier_name", Json::or_null(name)},
                                 {"classes", engine::view_of(defaults.classes)}}));
  }
  co_return list_response(std::move(data), false);
}

Task<Answer> show_default_classes(Call& call, const std::string& /*subject*/) { return list_default_classes(call); }

Task<Answer> post_default_classes(Call& call) {
  auto changed = co_await engine::change_default_classes(call.engine, call.claim, call.body);
  if (!changed) co_return fail(std::move(changed.error()));
  co_return co_await list_default_classes(call);
}

}  // namespace

Routes received_routes() {
  return {Route::get("/v1/received", list_received),
          Route::post("/v1/received", post_many_received, show_many_changed),
          Route::get("/v1/received/{id}", get_received),
          Route::post("/v1/received/{id}", post_received, show_changed),
          Route::get("/v1/received/{id}/file", get_received_file),
          Route::get("/v1/received/{id}/pdf", get_received_pdf),
          Route::get("/v1/purchase-classes", list_default_classes),
          Route::post("/v1/purchase-classes", post_default_classes, show_default_classes)};
}

}  // namespace sudte::api
