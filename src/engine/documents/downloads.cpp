#include "engine/documents/downloads.hpp"

#include "base/text.hpp"
#include "engine/documents/stored_figures.hpp"
#include "engine/documents/view.hpp"
#include "fiscal/entry_form.hpp"
#include "fiscal/importing/old_originals.hpp"
#include "fiscal/reading/members_of.hpp"
#include "fiscal/reading/sale_of.hpp"
#include "fiscal/types.hpp"

namespace sudte::engine {
namespace {

std::string link_of(Engine& engine, const Tenant& tenant, const store::Document& document) {
  return view_of(engine, tenant, document)["download_url"].text();
}

// A sealed document has one too, since the seal may arrive just before the till asks.
Task<Refusable<Download>> make_receipt(Engine& engine, const Tenant& tenant, const store::Document& document,
                                       reports::Medium medium) {
  const lifecycle::Status status = document.state.status;
  if (!lifecycle::is_pending(status) && status != lifecycle::Status::kAccepted) {
    co_return wrong_status("Un documento rechazado, descartado o invalidado no tiene comprobante provisional.",
                           document);
  }
  const fiscal::TradeDetails details = tenant.issuer.details_at(document.establishment);
  const std::string logo = co_await logo_at(engine, tenant, document.establishment);
  const reports::Receipt receipt{.business = details.trade_name,
                                 .issuer = tenant.issuer.name,
                                 .document_name = fiscal::current(document.type).name,
                                 .generation_code = document.generation_code,
                                 .issued_at = document.summary.issued_at,
                                 .total = document.summary.total,
                                 .download_url = link_of(engine, tenant, document),
                                 .is_test = !tenant.credential.production,
                                 .logo = logo};
  auto bytes = co_await offload(engine.executor, [&] { return reports::render_receipt(receipt, medium); });
  co_return printed(std::move(bytes), concat("provisional-", document.generation_code), medium);
}

Json sale_as_given(const store::Document& document, const fiscal::Figures& figures, const fiscal::Catalogs& catalogs) {
  if (fiscal::entry_form(fiscal::current(document.type)).is_null()) return {};
  fiscal::Original original{.establishment = document.establishment,
                            .point_of_sale = document.point_of_sale,
                            .metadata = document.summary.metadata,
                            .figures = figures,
                            .terms = fiscal::entry_terms_from_stored(document.summary.entry_terms)};
  fiscal::update_customer_codes(original.figures, catalogs);
  return fiscal::members_of(original, catalogs);
}

std::string describe_payload(const store::Document& document, std::string_view payload, Format format,
                             const fiscal::Catalogs& catalogs) {
  const fiscal::Figures figures = figures_of(payload);
  if (format == Format::kFigures) return fiscal::to_json(figures).dump();
  return Json::object({{"exact", fiscal::exact_sale_of(figures)},
                       {"customer_fields", fiscal::customer_fields_of(figures)},
                       {"given", sale_as_given(document, figures, catalogs)},
                       {"plain", fiscal::plain_sale_of(figures)}})
      .dump();
}

// These serve for a document in any status.
Task<Refusable<Download>> make_from_payload(Engine& engine, const store::Document& document, Format format) {
  store::Signed revision =
      co_await engine.store.lookup([&](store::Connection& db) { return store::signed_revision(db, document); });
  if (format == Format::kDte) co_return Download{std::move(revision.payload)};
  std::string json = co_await offload(
      engine.executor, [&] { return describe_payload(document, revision.payload, format, engine.catalogs); });
  co_return Download{std::move(json)};
}

Task<Refusable<Download>> make_customer_file(Engine& engine, const Tenant& tenant, const store::Document& document,
                                             DownloadRequest request) {
  auto signed_file =
      co_await engine.store.lookup([&](store::Connection& db) { return signed_file_of(db, document, request.part); });
  if (!signed_file) co_return fail(std::move(signed_file.error()));
  if (request.format == Format::kJson) {
    std::string json = co_await render_json(engine, *signed_file);
    co_return Download{std::move(json), concat(signed_file->generation_code, ".json")};
  }
  const std::string link = link_of(engine, tenant, document);
  auto bytes = co_await render_legible(engine, tenant, *signed_file, request.medium, link);
  const bool is_ticket = request.medium.paper != reports::Paper::kLetter;
  co_return printed(std::move(bytes), concat(signed_file->generation_code, is_ticket ? "-tiquete" : ""),
                    request.medium);
}

}  // namespace

Download printed(Result<std::string> bytes, std::string_view stem, reports::Medium medium) {
  if (!bytes) throw std::runtime_error(bytes.error().message);
  return {std::move(*bytes), medium.file_name(stem)};
}

Task<Refusable<Download>> download(Engine& engine, const Tenant& tenant, const store::Document& document,
                                   DownloadRequest request) {
  auto place = request.requester == Requester::kIssuer
                   ? engine.report_queue.join(ReportQueue::Kind::kIssuer, tenant.account_id.text())
                   : engine.report_queue.join(ReportQueue::Kind::kLink, document.id.text());
  if (!place) co_return too_busy();
  const auto worker = co_await place->wait_for_worker();
  if (!worker) co_return too_busy();
  switch (request.format) {
    case Format::kReceipt: co_return co_await make_receipt(engine, tenant, document, request.medium);
    case Format::kDte:
    case Format::kFigures:
    case Format::kSale: co_return co_await make_from_payload(engine, document, request.format);
    case Format::kJson:
    case Format::kLegible: co_return co_await make_customer_file(engine, tenant, document, request);
  }
  invariant_failed("Format out of range");
}

}  // namespace sudte::engine
