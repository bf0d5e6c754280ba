#include "engine/documents/handover.hpp"

#include "base/text.hpp"
#include "engine/documents/view.hpp"
#include "signing/jws.hpp"
#include "store/sql/packing.hpp"

namespace sudte::engine {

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

Task<Result<std::string>> render_pdf(Engine& engine, const Tenant& tenant, const Handover& handover,
                                     reports::Paper paper) {
  return offload(engine.executor, [&engine, &tenant, &handover, paper] {
    const Json dte = store::parse_stored(handover.content.payload);
    return reports::render_pdf({dte, handover.seal, handover.invalidated, tenant.logo}, paper, engine.catalogs);
  });
}

}  // namespace sudte::engine
