#include "engine/documents/invalidation.hpp"

#include "base/text.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/originals.hpp"
#include "fiscal/events.hpp"
#include "lifecycle/invalidation.hpp"
#include "store/sql/packing.hpp"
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
    const std::string& number = adjustment.summary.control_number;
    adjustments.push_back(concat(adjustment.id, " (", number.empty() ? adjustment.generation_code : number, ")"));
  }
  if (adjustments.empty()) return {};
  return wrong_status(
      concat("Invalide primero los ajustes vigentes de este documento: ", joined(adjustments, ", "), "."), document);
}

Refusable<std::string> replacement_code(Transaction& txn, const store::Document& document, const std::string& id) {
  if (id.empty()) return "";
  const auto replacement = store::find_document(txn.db, txn.scope(), id);
  if (!replacement) return invalid("/replacement_id", "No existe ese documento en esta cuenta y este ambiente.");
  if (id == document.id) return invalid("/replacement_id", "Un documento no puede reemplazarse a sí mismo.");
  if (!lifecycle::may_invalidate(replacement->state)) {
    return invalid("/replacement_id", "El reemplazo debe estar sellado y vigente, sin una invalidación pendiente.");
  }
  return replacement->generation_code;
}

Refusable<store::Document> request_invalidation(Transaction& txn, const store::Document& document, const Json& body) {
  if (auto allowed = check_invalidable(txn, document); !allowed) return fail(std::move(allowed.error()));
  const fiscal::Issuer& issuer = txn.tenant.issuer;
  auto request = fiscal::read_invalidation(body, issuer, *fiscal::find_type(document.type));
  if (!request) return invalid(std::move(request.error()));
  auto replacement = replacement_code(txn, document, request->replacement_id);
  if (!replacement) return fail(std::move(replacement.error()));

  const std::string code = new_uuid(txn.services.random);
  const Json dte = store::parse_stored(store::signed_revision(txn.db, document).payload);
  const std::string payload = fiscal::render_invalidation(
      issuer, *request, {dte, document.state.seal, document.establishment, document.point_of_sale, *replacement}, code,
      txn.now);
  const lifecycle::Invalidation invalidation{
      .reason = request->reason, .replacement_id = request->replacement_id, .generation_code = code};
  store::Document after =
      save_state(txn, document, lifecycle::invalidation_requested(document.state, invalidation, txn.now));
  // Invalidations are rare enough to be signed under the write lock.
  store::insert_invalidation(txn.db, after, {payload, txn.tenant.signer->sign(payload)});
  txn.lease(job_of(after));
  return after;
}

}  // namespace

Task<Refusable<store::Document>> invalidate(Engine& engine, const Claim& claim, const std::string& id,
                                            const Json& body) {
  auto requested = co_await transact(engine, claim, [&](Transaction& txn) -> Refusable<store::Document> {
    const auto document = store::find_document(txn.db, txn.scope(), id);
    if (!document) return not_found("ese documento");
    return request_invalidation(txn, *document, body);
  });
  if (requested) engine.scheduler.run_now({.job = job_of(*requested), .is_leased = true});
  co_return requested;
}

}  // namespace sudte::engine
