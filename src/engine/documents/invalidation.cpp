#include "engine/documents/invalidation.hpp"

#include "base/text.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/originals.hpp"
#include "engine/documents/stored_figures.hpp"
#include "fiscal/events.hpp"
#include "lifecycle/invalidation.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/revisions.hpp"

namespace sudte::engine {
namespace {

Refusable<void> check_invalidable(Transaction& txn, const store::Document& document) {
  if (document.state.invalidating()) return wrong_status("El documento ya tiene una invalidación pendiente.", document);
  if (!lifecycle::may_invalidate(document.state)) {
    return wrong_status(concat("Solo se puede invalidar un documento sellado y vigente, y el estado de este es «",
                               lifecycle::kStatusName(document.state.status), "»."),
                        document);
  }
  std::vector<std::string> adjustments;
  for (const store::Document& adjustment : live_adjustments(txn.db, document.id)) {
    adjustments.push_back(concat(adjustment.id, " (", adjustment.printed_number(), ")"));
  }
  if (adjustments.empty()) return {};
  return wrong_status(
      concat("Invalide primero los ajustes vigentes de este documento: ", joined(adjustments, ", "), "."), document);
}

Refusable<GenerationCode> replacement_code(Transaction& txn, const store::Document& document, const DocumentId& id) {
  if (id.empty()) return GenerationCode();
  const auto replacement = store::find_document(txn.db, txn.scope(), id);
  if (!replacement) return invalid("/replacement_id", "No existe ese documento en esta cuenta y este ambiente.");
  if (id == document.id) return invalid("/replacement_id", "Un documento no puede reemplazarse a sí mismo.");
  if (!lifecycle::may_invalidate(replacement->state)) {
    return invalid("/replacement_id", "El reemplazo debe estar sellado y vigente, sin una invalidación pendiente.");
  }
  return replacement->generation_code;
}

// With its signed event.
store::Document store_invalidation(Transaction& txn, const store::Document& document,
                                   const fiscal::InvalidationRequest& request, const GenerationCode& replacement_code,
                                   bool automatic) {
  const GenerationCode code = new_generation_code(txn.services.random);
  const fiscal::Figures figures = figures_of(txn.db, document);
  const std::string payload = fiscal::render_invalidation(
      txn.tenant.issuer, request,
      {figures, document.state.seal, document.establishment, document.point_of_sale, replacement_code}, code, txn.now);
  const lifecycle::Invalidation invalidation{.reason = request.reason,
                                             .replacement_id = request.replacement_id,
                                             .generation_code = code,
                                             .automatic = automatic};
  store::Document after =
      save_state(txn, document, lifecycle::invalidation_requested(document.state, invalidation, txn.now));
  // Invalidations are rare enough to be signed under the write lock.
  store::insert_invalidation(txn.db, after, {payload, txn.tenant.sign(payload)});
  return after;
}

Refusable<store::Document> request_invalidation(Transaction& txn, const store::Document& document, const Json& body) {
  if (auto allowed = check_invalidable(txn, document); !allowed) return fail(std::move(allowed.error()));
  auto request = fiscal::read_invalidation(body, txn.tenant.issuer, fiscal::current(document.type));
  if (!request) return invalid(std::move(request.error()));
  auto replacement = replacement_code(txn, document, request->replacement_id);
  if (!replacement) return fail(std::move(replacement.error()));
  store::Document after = store_invalidation(txn, document, *request, *replacement, false);
  txn.lease(job_of(after));
  return after;
}

}  // namespace

store::Document invalidate_duplicate(Transaction& txn, const store::Document& duplicate, const DocumentId& kept_id,
                                     const GenerationCode& kept_code) {
  const fiscal::DocumentType& type = fiscal::current(duplicate.type);
  fiscal::InvalidationRequest request = fiscal::invalidation_of_duplicate(txn.tenant.issuer, type);
  request.replacement_id = kept_id;
  store::Document after = store_invalidation(txn, duplicate, request,
                                             type.abilities.takes_replacement ? kept_code : GenerationCode(), true);
  txn.wake(job_of(after));
  return after;
}

Task<Refusable<store::Document>> invalidate(Engine& engine, const KeyClaim& claim, DocumentId id, const Json& body) {
  auto requested = co_await transact(engine, claim, [&](Transaction& txn) -> Refusable<store::Document> {
    const auto document = store::find_document(txn.db, txn.scope(), id);
    if (!document) return not_found("ese documento");
    return request_invalidation(txn, *document, body);
  });
  if (requested) engine.scheduler.run_now({.job = job_of(*requested), .is_leased = true});
  co_return requested;
}

}  // namespace sudte::engine
