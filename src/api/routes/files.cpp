// A document's JSON and PDF: for the issuer under /v1, and for the customer behind its download_url.
#include "api/download_page.hpp"
#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "base/bytes.hpp"
#include "engine/documents/follow_up.hpp"
#include "engine/documents/handover.hpp"
#include "engine/documents/view.hpp"
#include "store/tables/documents.hpp"

namespace sudte::api {
namespace {

using engine::Part;

enum class Format { kJson, kPdf };

Task<Answer> send_file(Call& call, const engine::Tenant& tenant, const store::Document& document, Part part,
                       Format format) {
  auto handover =
      co_await call.engine.store.lookup([&](store::Connection& db) { return engine::handover_of(db, document, part); });
  if (!handover) co_return fail(std::move(handover.error()));
  if (format == Format::kJson) {
    co_return as_download(content("application/json", handover->json()), handover->generation_code + ".json");
  }
  Query query(call);
  const auto paper = query.optional("format").choice<reports::Paper>(
      {{"letter", reports::Paper::kLetter}, {"ticket", reports::Paper::kTicket}});
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  auto pdf = co_await engine::render_pdf(call.engine, tenant, *handover, paper.value_or(reports::Paper::kLetter));
  if (!pdf) throw std::runtime_error(pdf.error().message);
  co_return as_download(content("application/pdf", std::move(*pdf)), handover->generation_code + ".pdf");
}

template <Part part, Format format>
Task<Answer> issuer_file(Call& call) {
  auto document = co_await engine::load_document(call.engine, call.tenant(), call.id());
  if (!document) co_return fail(std::move(document.error()));
  co_return co_await send_file(call, call.tenant(), *document, part, format);
}

// What a correction starts from. It is no file for the customer, so it has neither signature nor seal.
Task<Answer> get_dte(Call& call) {
  auto document = co_await engine::load_document(call.engine, call.tenant(), call.id());
  if (!document) co_return fail(std::move(document.error()));
  store::Signed revision =
      co_await call.engine.store.lookup([&](store::Connection& db) { return store::signed_revision(db, *document); });
  co_return content("application/json", std::move(revision.payload));
}

struct Linked {
  store::Document document;
  std::shared_ptr<const engine::Tenant> tenant;
};

Task<engine::Refusable<Linked>> follow_link(Call& call) {
  Linked linked;
  std::optional<store::Document> found;
  if (equal_in_constant_time(call.arguments.at(1), engine::download_token(call.engine.vault, call.id()))) {
    found = co_await call.engine.store.lookup(
        [&](store::Connection& db) { return store::find_in_any_scope(db, call.id()); });
  }
  if (!found)
    co_return engine::refuse(engine::Refusal::Kind::kNotFound, "El enlace no es válido. Revise que esté completo.");
  linked.document = std::move(*found);
  linked.tenant = co_await call.engine.tenants.current(linked.document.scope);
  co_return linked;
}

template <Part part, Format format>
Task<Answer> customer_file(Call& call) {
  auto linked = co_await follow_link(call);
  if (!linked) co_return fail(std::move(linked.error()));
  co_return co_await send_file(call, *linked->tenant, linked->document, part, format);
}

Task<Answer> customer_page(Call& call) {
  auto linked = co_await follow_link(call);
  if (!linked) co_return fail(std::move(linked.error()));
  co_return download_page(*linked->tenant, linked->document, call.arguments.at(1));
}

}  // namespace

Routes file_routes() {
  using enum Part;
  using enum Format;
  return {Route::get("/v1/documents/{id}/json", issuer_file<kDocument, kJson>),
          Route::get("/v1/documents/{id}/pdf", issuer_file<kDocument, kPdf>),
          Route::get("/v1/documents/{id}/dte", get_dte),
          Route::get("/v1/documents/{id}/invalidation/json", issuer_file<kInvalidation, kJson>),
          Route::get("/v1/documents/{id}/invalidation/pdf", issuer_file<kInvalidation, kPdf>),
          Route::get("/d/{id}/{token}", customer_page),
          Route::get("/d/{id}/{token}/json", customer_file<kDocument, kJson>),
          Route::get("/d/{id}/{token}/pdf", customer_file<kDocument, kPdf>),
          Route::get("/d/{id}/{token}/invalidation/json", customer_file<kInvalidation, kJson>),
          Route::get("/d/{id}/{token}/invalidation/pdf", customer_file<kInvalidation, kPdf>)};
}

}  // namespace sudte::api
