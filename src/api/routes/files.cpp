// A document's JSON, PDF and ticket: for the issuer under /v1, and for the customer behind its download_url.
#include "api/download_page.hpp"
#include "api/printing.hpp"
#include "api/problems.hpp"
#include "api/routes/routes.hpp"
#include "engine/documents/downloads.hpp"
#include "engine/documents/follow_up.hpp"

namespace sudte::api {
namespace {

using engine::Format;
using engine::Part;
using engine::Requester;

// The query may ask for the slip in place of the document, and for a roll in place of the letter page.
engine::Refusable<engine::DownloadRequest> with_print_options(const Call& call, engine::DownloadRequest request,
                                                              Language language) {
  enum Choice { kLetter, kTicket, kReceipt };
  Query query(call);
  const fiscal::Field format = query.optional("format");
  const fiscal::Field width = query.optional("width");
  const bool has_receipt = request.requester == Requester::kIssuer && request.part == Part::kDocument;
  const auto chosen = has_receipt
                          ? format.choice<Choice>({{"letter", kLetter}, {"ticket", kTicket}, {"receipt", kReceipt}})
                          : format.choice<Choice>({{"letter", kLetter}, {"ticket", kTicket}});
  const bool wants_roll = language == Language::kEscpos || width.present();
  if (chosen == kLetter && wants_roll) format.fault("La hoja carta no tiene ancho de rollo ni ESC/POS: use ticket.");
  if (wants_roll || chosen.value_or(kLetter) != kLetter) request.medium = read_roll(query, language);
  if (chosen == kReceipt) request.format = Format::kReceipt;
  return query.finish().map([&] { return request; });
}

Task<Answer> send_file(Call& call, const engine::Tenant& tenant, const store::Document& document,
                       engine::DownloadRequest request, Language language) {
  auto asked = request.format == Format::kLegible ? with_print_options(call, request, language) : request;
  if (!asked) co_return fail(std::move(asked.error()));
  auto file = co_await engine::download(call.engine, tenant, document, *asked);
  co_return file_answer(std::move(file));
}

template <Part part, Format format, Language language = Language::kPdf>
Task<Answer> issuer_file(Call& call) {
  auto document = co_await engine::load_document(call.engine, call.tenant(), call.id<DocumentId>());
  if (!document) co_return fail(std::move(document.error()));
  const engine::DownloadRequest request{Requester::kIssuer, part, format};
  co_return co_await send_file(call, call.tenant(), *document, request, language);
}

template <Part part, Format format>
Task<Answer> customer_file(Call& call) {
  const auto id = call.id<DocumentId>();
  auto linked = co_await engine::follow_link(call.engine, id, call.arguments.at(1));
  if (!linked) co_return fail(std::move(linked.error()));
  const engine::DownloadRequest request{Requester::kCustomer, part, format};
  co_return co_await send_file(call, *linked->tenant, linked->document, request, Language::kPdf);
}

Task<Answer> customer_page(Call& call) {
  const auto id = call.id<DocumentId>();
  auto linked = co_await engine::follow_link(call.engine, id, call.arguments.at(1));
  if (!linked) co_return fail(std::move(linked.error()));
  auto replacement = co_await engine::replacement_of(call.engine, linked->document);
  if (!replacement) co_return fail(std::move(replacement.error()));
  co_return download_page(call.engine.vault, *linked, *replacement);
}

template <Route::Handler handle>
Task<Answer> for_customer(Call& call) {
  Answer answer = co_await handle(call);
  co_return answer ? std::move(*answer) : as_customer_sees(respond(call, answer.error()), call.request);
}

}  // namespace

Routes file_routes() {
  using enum Part;
  using enum Format;
  return {Route::get("/v1/documents/{id}/json", issuer_file<kDocument, kJson>),
          Route::get("/v1/documents/{id}/pdf", issuer_file<kDocument, kLegible>),
          Route::get("/v1/documents/{id}/escpos", issuer_file<kDocument, kLegible, Language::kEscpos>),
          Route::get("/v1/documents/{id}/dte", issuer_file<kDocument, kDte>),
          Route::get("/v1/documents/{id}/figures", issuer_file<kDocument, kFigures>),
          Route::get("/v1/documents/{id}/sale", issuer_file<kDocument, kSale>),
          Route::get("/v1/documents/{id}/invalidation/json", issuer_file<kInvalidation, kJson>),
          Route::get("/v1/documents/{id}/invalidation/pdf", issuer_file<kInvalidation, kLegible>),
          Route::get("/d/{id}/{token}", for_customer<customer_page>),
          Route::get("/d/{id}/{token}/json", for_customer<customer_file<kDocument, kJson>>),
          Route::get("/d/{id}/{token}/pdf", for_customer<customer_file<kDocument, kLegible>>),
          Route::get("/d/{id}/{token}/invalidation/json", for_customer<customer_file<kInvalidation, kJson>>),
          Route::get("/d/{id}/{token}/invalidation/pdf", for_customer<customer_file<kInvalidation, kLegible>>)};
}

}  // namespace sudte::api
