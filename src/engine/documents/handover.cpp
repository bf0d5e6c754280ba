#include "engine/documents/handover.hpp"

#include "base/text.hpp"
#include "engine/documents/view.hpp"
#include "fiscal/dte.hpp"
#include "fiscal/types.hpp"
#include "signing/jws.hpp"
#include "store/sql/packing.hpp"

namespace sudte::engine {
namespace {

// By the surest thing that the original says of its customer.
bool names_nobody_else(const Json& original, const Json& replacement) {
  for (const auto read : {fiscal::customer_number_of, fiscal::customer_name_of, fiscal::customer_email_of}) {
    if (!read(original).empty()) return read(original) == read(replacement);
  }
  return true;
}

}  // namespace

std::string Handover::json() const {
  Json added = Json::object({{"firmaElectronica", signing::compact_jws(content.payload, content.signature)}});
  if (!seal.empty()) added.add("selloRecibido", seal);
  const std::string_view members(content.payload.data(), content.payload.size() - 1);
  return concat(members, ",", added.dump().substr(1));
}

Refusable<Handover> handover_of(store::Connection& db, const store::Document& document, Part part) {
  const lifecycle::State& state = document.state;
  if (part == Part::kInvalidation) {
    if (state.status != lifecycle::Status::kInvalidated)
      return wrong_status("El documento no está invalidado.", document);
    return Handover{state.invalidation->generation_code, store::signed_invalidation(db, document),
                    state.invalidation->seal};
  }
  if (!is_deliverable(state)) {
    return wrong_status("Solo se puede entregar un documento sellado o emitido en contingencia.", document);
  }
  Handover handover{document.generation_code, store::signed_revision(db, document), state.seal,
                    state.status == lifecycle::Status::kInvalidated};
  if (handover.content.signature.empty()) return refuse(Refusal::Kind::kUnavailable, "El documento se está firmando.");
  return handover;
}

Refused too_busy() {
  return refuse(Refusal::Kind::kUnavailable, "Hay demasiadas descargas en curso. Intente de nuevo en unos segundos.");
}

Task<std::string> render_json(Engine& engine, const Handover& handover) {
  return offload(engine.executor, [&handover] { return handover.json(); });
}

Task<Result<std::string>> render_pdf(Engine& engine, const Tenant& tenant, const Handover& handover,
                                     reports::Paper paper) {
  return offload(engine.executor, [&engine, &tenant, &handover, paper] {
    const Json dte = store::parse_stored(handover.content.payload);
    return reports::render_pdf({dte, handover.seal, handover.invalidated, tenant.logo}, paper, engine.catalogs);
  });
}

Task<Result<std::string>> render_receipt(Engine& engine, const Tenant& tenant, const store::Document& document) {
  const reports::Receipt receipt{.business = tenant.issuer.trade_name,
                                 .issuer = tenant.issuer.name,
                                 .document_name = fiscal::find_type(document.type)->name,
                                 .generation_code = document.generation_code,
                                 .issued_at = document.summary.issued_at,
                                 .total = document.summary.total,
                                 .download_url = view_of(engine, tenant, document)["download_url"].text(),
                                 .is_test = !tenant.credential.production,
                                 .logo = tenant.logo};
  co_return co_await offload(engine.executor, [&receipt] { return reports::render_receipt(receipt); });
}

Task<bool> may_see_replacement(Engine& engine, const store::Document& original, const store::Document& replacement) {
  const auto payloads = co_await engine.store.lookup([&](store::Connection& db) {
    return std::pair(store::signed_revision(db, original).payload, store::signed_revision(db, replacement).payload);
  });
  co_return co_await offload(engine.executor, [&payloads] {
    return names_nobody_else(store::parse_stored(payloads.first), store::parse_stored(payloads.second));
  });
}

}  // namespace sudte::engine
