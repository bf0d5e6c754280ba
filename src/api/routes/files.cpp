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
using engine::ReportQueue;

enum class Format { kJson, kDte, kLetter, kTicket, kReceipt };
enum class Asker { kIssuer, kCustomer };

engine::Refusable<Format> pdf_format(const Call& call, Asker asker, Part part) {
  Query query(call);
  const fiscal::Field field = query.optional("format");
  const auto format =
      asker == Asker::kIssuer && part == Part::kDocument
          ? field.choice<Format>(
                {{"letter", Format::kLetter}, {"ticket", Format::kTicket}, {"receipt", Format::kReceipt}})
          : field.choice<Format>({{"letter", Format::kLetter}, {"ticket", Format::kTicket}});
  return query.finish().map([&] { return format.value_or(Format::kLetter); });
}

http::Response pdf_download(Result<std::string> pdf, const std::string& name) {
  if (!pdf) throw std::runtime_error(pdf.error().message);
  return as_download(content("application/pdf", std::move(*pdf)), name + ".pdf");
}

// A sealed document has one too, since the seal may arrive just before the till asks.
Task<Answer> make_receipt(engine::Engine& engine, const engine::Tenant& tenant, const store::Document& document) {
  const lifecycle::Status status = document.state.status;
  if (!lifecycle::is_pending(status) && status != lifecycle::Status::kAccepted) {
    co_return engine::wrong_status("Un documento rechazado, descartado o invalidado no tiene comprobante provisional.",
                                   document);
  }
  auto pdf = co_await engine::render_receipt(engine, tenant, document);
  co_return pdf_download(std::move(pdf), "provisional-" + document.generation_code);
}

Task<Answer> make_file(engine::Engine& engine, ReportQueue::Place& place, const engine::Tenant& tenant,
                       const store::Document& document, Part part, Format format) {
  const auto worker = co_await place.wait_for_worker();
  if (!worker) co_return engine::too_busy();
  if (format == Format::kReceipt) co_return co_await make_receipt(engine, tenant, document);
  if (format == Format::kDte) {
    // What a correction starts from. It is no file for the customer, so it has neither signature nor seal.
    store::Signed revision =
        co_await engine.store.lookup([&](store::Connection& db) { return store::signed_revision(db, document); });
    co_return content("application/json", std::move(revision.payload));
  }

  auto handover =
      co_await engine.store.lookup([&](store::Connection& db) { return engine::handover_of(db, document, part); });
  if (!handover) co_return fail(std::move(handover.error()));
  if (format == Format::kJson) {
    std::string json = co_await engine::render_json(engine, *handover);
    co_return as_download(content("application/json", std::move(json)), handover->generation_code + ".json");
  }
  const auto paper = format == Format::kTicket ? reports::Paper::kTicket : reports::Paper::kLetter;
  auto pdf = co_await engine::render_pdf(engine, tenant, *handover, paper);
  co_return pdf_download(std::move(pdf), handover->generation_code);
}

// The query may name another kind of PDF in place of the letter.
Task<Answer> send_file(Call& call, Asker asker, const engine::Tenant& tenant, const store::Document& document,
                       Part part, Format usual) {
  auto format = usual == Format::kLetter ? pdf_format(call, asker, part) : usual;
  if (!format) co_return fail(std::move(format.error()));
  auto place = asker == Asker::kIssuer ? call.engine.report_queue.join(ReportQueue::Kind::kIssuer, tenant.account_id)
                                       : call.engine.report_queue.join(ReportQueue::Kind::kLink, document.id);
  if (!place) co_return engine::too_busy();
  co_return co_await make_file(call.engine, *place, tenant, document, part, *format);
}

template <Part part, Format format>
Task<Answer> issuer_file(Call& call) {
  auto document = co_await engine::load_document(call.engine, call.tenant(), call.id());
  if (!document) co_return fail(std::move(document.error()));
  co_return co_await send_file(call, Asker::kIssuer, call.tenant(), *document, part, format);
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
  co_return co_await send_file(call, Asker::kCustomer, *linked->tenant, linked->document, part, format);
}

Task<engine::Refusable<Replacement>> replacement_of(engine::Engine& engine, const store::Document& original) {
  Replacement replacement;
  std::string id = original.state.replaced_by;
  if (id.empty() && original.state.status == lifecycle::Status::kInvalidated) {
    id = original.state.invalidation->replacement_id;
  }
  if (id.empty()) co_return replacement;
  const auto found =
      co_await engine.store.lookup([&](store::Connection& db) { return store::find_document(db, original.scope, id); });
  if (!found) co_return replacement;
  // A valid document stands in spite of a replacement that came to nothing.
  const lifecycle::Status status = found->state.status;
  replacement.exists = original.state.status != lifecycle::Status::kAccepted || lifecycle::is_pending(status) ||
                       status == lifecycle::Status::kAccepted;
  if (!replacement.exists) co_return replacement;

  auto place = engine.report_queue.join(ReportQueue::Kind::kLink, original.id);
  if (!place) co_return engine::too_busy();
  const auto worker = co_await place->wait_for_worker();
  if (!worker) co_return engine::too_busy();
  const bool may_see = co_await engine::may_see_replacement(engine, original, *found);
  if (may_see) replacement.link = concat("../", found->id, "/", engine::download_token(engine.vault, found->id));
  co_return replacement;
}

Task<Answer> customer_page(Call& call) {
  auto linked = co_await follow_link(call);
  if (!linked) co_return fail(std::move(linked.error()));
  auto replacement = co_await replacement_of(call.engine, linked->document);
  if (!replacement) co_return fail(std::move(replacement.error()));
  co_return download_page(*linked->tenant, linked->document, call.arguments.at(1), *replacement);
}

}  // namespace

Routes file_routes() {
  using enum Part;
  using enum Format;
  return {Route::get("/v1/documents/{id}/json", issuer_file<kDocument, kJson>),
          Route::get("/v1/documents/{id}/pdf", issuer_file<kDocument, kLetter>),
          Route::get("/v1/documents/{id}/dte", issuer_file<kDocument, kDte>),
          Route::get("/v1/documents/{id}/invalidation/json", issuer_file<kInvalidation, kJson>),
          Route::get("/v1/documents/{id}/invalidation/pdf", issuer_file<kInvalidation, kLetter>),
          Route::get("/d/{id}/{token}", customer_page),
          Route::get("/d/{id}/{token}/json", customer_file<kDocument, kJson>),
          Route::get("/d/{id}/{token}/pdf", customer_file<kDocument, kLetter>),
          Route::get("/d/{id}/{token}/invalidation/json", customer_file<kInvalidation, kJson>),
          Route::get("/d/{id}/{token}/invalidation/pdf", customer_file<kInvalidation, kLetter>)};
}

}  // namespace sudte::api
