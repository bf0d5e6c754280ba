// A document's JSON and PDF: for the issuer under /v1, and for the customer behind its download_url.
#include "api/download_page.hpp"
#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/documents/downloads.hpp"
#include "engine/documents/follow_up.hpp"

namespace sudte::api {
namespace {

using engine::Format;
using engine::Part;
using engine::Requester;

engine::Refusable<Format> pdf_format(const Call& call, const engine::DownloadRequest& request) {
  Query query(call);
  const fiscal::Field field = query.optional("format");
  const auto format =
      request.requester == Requester::kIssuer && request.part == Part::kDocument
          ? field.choice<Format>(
                {{"letter", Format::kLetter}, {"ticket", Format::kTicket}, {"receipt", Format::kReceipt}})
          : field.choice<Format>({{"letter", Format::kLetter}, {"ticket", Format::kTicket}});
  return query.finish().map([&] { return format.value_or(Format::kLetter); });
}

// The query may name another kind of PDF in place of the letter.
Task<Answer> send_file(Call& call, const engine::Tenant& tenant, const store::Document& document,
                       engine::DownloadRequest request) {
  const bool is_pdf = request.format == Format::kLetter;
  auto format = is_pdf ? pdf_format(call, request) : request.format;
  if (!format) co_return fail(std::move(format.error()));
  request.format = *format;
  auto file = co_await engine::download(call.engine, tenant, document, request);
  if (!file) co_return fail(std::move(file.error()));
  http::Response response = content(is_pdf ? "application/pdf" : "application/json", std::move(file->bytes));
  co_return file->file_name.empty() ? std::move(response) : as_download(std::move(response), file->file_name);
}

template <Part part, Format format>
Task<Answer> issuer_file(Call& call) {
  auto document = co_await engine::load_document(call.engine, call.tenant(), call.id<DocumentId>());
  if (!document) co_return fail(std::move(document.error()));
  const engine::DownloadRequest request{Requester::kIssuer, part, format};
  co_return co_await send_file(call, call.tenant(), *document, request);
}

template <Part part, Format format>
Task<Answer> customer_file(Call& call) {
  const auto id = call.id<DocumentId>();
  auto linked = co_await engine::follow_link(call.engine, id, call.arguments.at(1));
  if (!linked) co_return fail(std::move(linked.error()));
  const engine::DownloadRequest request{Requester::kCustomer, part, format};
  co_return co_await send_file(call, *linked->tenant, linked->document, request);
}

Task<Answer> customer_page(Call& call) {
  const auto id = call.id<DocumentId>();
  auto linked = co_await engine::follow_link(call.engine, id, call.arguments.at(1));
  if (!linked) co_return fail(std::move(linked.error()));
  auto replacement = co_await engine::replacement_of(call.engine, linked->document);
  if (!replacement) co_return fail(std::move(replacement.error()));
  co_return download_page(call.engine.vault, *linked, *replacement);
}

}  // namespace

Routes file_routes() {
  using enum Part;
  using enum Format;
  return {Route::get("/v1/documents/{id}/json", issuer_file<kDocument, kJson>),
          Route::get("/v1/documents/{id}/pdf", issuer_file<kDocument, kLetter>),
          Route::get("/v1/documents/{id}/dte", issuer_file<kDocument, kDte>),
          Route::get("/v1/documents/{id}/figures", issuer_file<kDocument, kFigures>),
          Route::get("/v1/documents/{id}/sale", issuer_file<kDocument, kSale>),
          Route::get("/v1/documents/{id}/invalidation/json", issuer_file<kInvalidation, kJson>),
          Route::get("/v1/documents/{id}/invalidation/pdf", issuer_file<kInvalidation, kLetter>),
          Route::get("/d/{id}/{token}", customer_page),
          Route::get("/d/{id}/{token}/json", customer_file<kDocument, kJson>),
          Route::get("/d/{id}/{token}/pdf", customer_file<kDocument, kLetter>),
          Route::get("/d/{id}/{token}/invalidation/json", customer_file<kInvalidation, kJson>),
          Route::get("/d/{id}/{token}/invalidation/pdf", customer_file<kInvalidation, kLetter>)};
}

}  // namespace sudte::api
