#include "engine/documents/invalidation.hpp"

#include <algorithm>
#include <iterator>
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

Refusable<store::Document> replacement_named(Transaction& txn, const store::Document& document, const DocumentId& id) {
  auto replacement = txn.limits.find(txn.db, txn.scope(), id);
  if (!replacement) return invalid("/replacement_id", "No existe ese documento en esta cuenta y este ambiente.");
  if (replacement->id == document.id)
    return invalid("/replacement_id", "Un documento no puede reemplazarse a sí mismo.");
  if (!lifecycle::may_invalidate(replacement->state)) {
    return invalid("/replacement_id", "El reemplazo debe estar sellado y vigente, sin una invalidación pendiente.");
  }
  return std::move(*replacement);
}

fiscal::Warnings doubts_about(Transaction& txn, const store::Document& document, const fiscal::Figures& figures,
                              const store::Document& replacement) {
  if (std::ranges::count(store::documents_of_sale(txn.db, document), replacement.id, &store::Document::id) > 0)
    return {};
  return fiscal::warnings_of_replacement(figures, figures_of(txn.db, replacement));
}

Instant sealed_at(const store::Document& document) { return document.state.sealed_at.value_or(document.created_at); }

// With its signed event.
store::Document store_invalidation(Transaction& txn, const store::Document& document, const fiscal::Figures& figures,
                                   const fiscal::InvalidationRequest& request, const GenerationCode& replacement_code,
                                   lifecycle::Invalidation invalidation = {}) {
  const GenerationCode code = new_generation_code(txn.services.random);
  const std::string payload =
      fiscal::render_invalidation(txn.tenant.issuer, request,
                                  {figures, document.state.seal, document.establishment, document.point_of_sale,
                                   replacement_code, sealed_at(document)},
                                  code, txn.now);
  invalidation.reason = request.reason;
  invalidation.replacement_id = request.replacement_id;
  invalidation.generation_code = code;
  store::Document after =
      save_state(txn, document, lifecycle::invalidation_requested(document.state, std::move(invalidation), txn.now));
  // Invalidations are rare enough to be signed under the write lock.
  store::insert_invalidation(txn.db, after, {payload, txn.tenant.sign(payload)});
  return after;
}

Refusable<store::Document> request_invalidation(Transaction& txn, const store::Document& document,
                                                const Submission& submitted) {
  if (auto allowed = check_invalidable(txn.db, document); !allowed) return fail(std::move(allowed.error()));
  auto request = fiscal::read_invalidation(submitted.body, txn.tenant.issuer, fiscal::current(document.type));
  if (!request) return invalid(std::move(request.error()));

  GenerationCode replacement_code;
  fiscal::Warnings& warnings = request->warnings;
  const fiscal::Figures figures = figures_of(txn.db, document);
  std::ranges::move(fiscal::warnings_of_lateness(figures, sealed_at(document), txn.now), std::back_inserter(warnings));
  if (!request->replacement_id.empty()) {
    auto replacement = replacement_named(txn, document, request->replacement_id);
    if (!replacement) return replacement;
    request->replacement_id = replacement->id;
    replacement_code = replacement->generation_code;
    std::ranges::move(doubts_about(txn, document, figures, *replacement), std::back_inserter(warnings));
  }
  if (!warnings.empty() && (submitted.is_strict || txn.tenant.issuer.is_strict))
    return invalid(fiscal::as_faults(warnings));

  store::Document after =
      store_invalidation(txn, document, figures, *request, replacement_code, {.warnings = fiscal::to_json(warnings)});
  txn.lease(job_of(after));
  return after;
}

}  // namespace

Refusable<void> check_invalidable(store::Connection& db, const store::Document& document) {
  if (document.state.invalidating()) return wrong_status("El documento ya tiene una invalidación pendiente.", document);
  if (!lifecycle::may_invalidate(document.state)) {
    return wrong_status(concat("Solo se puede invalidar un documento sellado y vigente, y este no lo está (`",
                               lifecycle::kStatusName(document.state.status), "`)."),
                        document);
  }
  std::vector<std::string> adjustments;
  for (const store::Document& adjustment : live_adjustments(db, document.id)) {
    // The caller's key may be confined to the document's place.
    const bool is_beside = store::Place{document.establishment, document.point_of_sale}.includes(adjustment);
    adjustments.push_back(concat(is_beside ? adjustment.printed_number() : "de otra caja", " (`", adjustment.id, "`)"));
  }
  if (adjustments.empty()) return {};
  return wrong_status(
      concat("Invalide primero las notas y devoluciones vigentes de este documento: ", joined(adjustments, ", "), "."),
      document);
}

store::Document invalidate_reissued(Transaction& txn, const store::Document& original,
                                    const store::Document& replacement) {
  fiscal::InvalidationRequest request = fiscal::invalidation_of_reissued(txn.tenant.issuer);
  request.replacement_id = replacement.id;
  store::Document after =
      store_invalidation(txn, original, figures_of(txn.db, original), request, replacement.generation_code);
  txn.record("document.invalidate", original.id.text(), Json::object({{"replacement_id", replacement.id}}));
  txn.wake(job_of(after));
  return after;
}

store::Document invalidate_duplicate(Transaction& txn, const store::Document& duplicate, const DocumentId& kept_id,
                                     const GenerationCode& kept_code) {
  const fiscal::DocumentType& type = fiscal::current(duplicate.type);
  fiscal::InvalidationRequest request = fiscal::invalidation_of_duplicate(txn.tenant.issuer, type);
  request.replacement_id = kept_id;
  store::Document after =
      store_invalidation(txn, duplicate, figures_of(txn.db, duplicate), request,
                         type.abilities.takes_replacement ? kept_code : GenerationCode(), {.automatic = true});
  txn.record("document.invalidate", duplicate.id.text(), Json::object({{"replacement_id", Json::or_null(kept_id)}}));
  txn.wake(job_of(after));
  return after;
}

Task<Refusable<store::Document>> invalidate(Engine& engine, const KeyClaim& claim, DocumentId id, Submission request) {
  auto requested = co_await transact(engine, claim, [&](Transaction& txn) -> Refusable<store::Document> {
    const auto document = store::find_document(txn.db, txn.scope(), id);
    if (!document) return not_found("ese documento");
    return request_invalidation(txn, *document, request);
  });
  if (requested) engine.scheduler.run_now({.job = job_of(*requested), .is_leased = true});
  co_return requested;
}

}  // namespace sudte::engine
