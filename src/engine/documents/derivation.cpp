#include "engine/documents/derivation.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "engine/documents/discard.hpp"
#include "engine/documents/invalidation.hpp"
#include "engine/documents/issuing.hpp"
#include "engine/documents/predecessors.hpp"
#include "engine/documents/preview.hpp"
#include "engine/engine.hpp"
#include "engine/saved/directory.hpp"
#include "fiscal/deadlines.hpp"
#include "fiscal/importing/old_originals.hpp"
#include "fiscal/refund.hpp"
#include "fiscal/reissue.hpp"
#include "fiscal/types.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {
namespace {

// One request, with all that reading it needs.
struct Derived {
  const Services& services;
  const Tenant& tenant;
  store::Connection& db;
  const Submission& request;
};

fiscal::Original model_of(const Derived& derived, const store::Document& original) {
  fiscal::Original model = as_original(derived.db, original);
  if (original.origin == store::Origin::kImported) fiscal::move_to_known_place(model, derived.tenant.issuer);
  return model;
}

// The replacement of a reissue, if MH rejected it.
std::optional<store::Document> rejected_replacement(store::Connection& db, const store::Document& original) {
  if (!original.state.reissued) return std::nullopt;
  for (store::Document& other : store::documents_of_sale(db, original)) {
    if (other.state.live && other.state.status == lifecycle::Status::kRejected) return std::move(other);
  }
  return std::nullopt;
}

// It is its sale's document, and is sealed or may yet be.
Refusable<void> check_stands(store::Connection& db, const store::Document& original) {
  const lifecycle::State& state = original.state;
  if (rejected_replacement(db, original)) return {};
  if (!state.replaced_by.empty())
    return wrong_status(concat("El documento ya fue reemplazado por otro (`", state.replaced_by, "`)."), original);
  if (state.status == lifecycle::Status::kRejected)
    return wrong_status("El documento fue rechazado y no tiene sello: corríjalo.", original);
  if (!state.live) return wrong_status("El documento ya no está vigente.", original);
  if (state.invalidating()) return wrong_status("El documento tiene una invalidación pendiente.", original);
  return {};
}

// A rejected refund may yet be corrected, so it still holds what it took.
void name_rejected_refunds(store::Connection& db, const store::Document& original, fiscal::Faults& faults) {
  for (const store::Document& note : live_adjustments(db, original.id)) {
    if (note.state.status != lifecycle::Status::kRejected || !faults.front().pointer.starts_with("/lines")) continue;
    faults.front().detail += concat(" Cuenta también una devolución que Hacienda rechazó (`", note.id,
                                    "`): descártela para devolver de nuevo.");
    return;
  }
}

Refusable<fiscal::Draft> refund_draft(const Derived& derived, const store::Document& original) {
  if (!fiscal::refund_type(fiscal::current(original.type))) {
    return invalid(
        "", "Solo se devuelve una factura, un crédito fiscal, una exportación o una factura de sujeto excluido.");
  }
  if (auto stands = check_stands(derived.db, original); !stands) return fail(std::move(stands.error()));

  const std::array originals{model_of(derived, original)};
  auto draft = fiscal::read_refund(derived.request.body, {.issuer = derived.tenant.issuer,
                                                          .catalogs = derived.services.catalogs,
                                                          .now = derived.services.clock.now(),
                                                          .originals = originals,
                                                          .is_strict = derived.request.is_strict});
  if (draft) return std::move(*draft);
  name_rejected_refunds(derived.db, original, draft.error());
  return invalid(std::move(draft.error()));
}

// Whatever would stop the invalidation must stop the replacement, or the sale would be left with two documents.
Refusable<void> check_reissuable(const Derived& derived, const store::Document& original,
                                 const fiscal::Figures& figures) {
  const lifecycle::State& state = original.state;
  if (!figures.type->abilities.takes_replacement) {
    return invalid("", "Hacienda no admite un reemplazo para este tipo de documento: invalídelo y emita otro.");
  }
  if (auto stands = check_stands(derived.db, original); !stands) return stands;
  if (!state.is_valid())
    return wrong_status("El documento aún no tiene sello. Podrá reemplazarlo cuando lo tenga.", original);
  if (auto allowed = check_invalidable(derived.db, original); !allowed) return allowed;
  if (state.invalidation && state.attention != lifecycle::Attention::kNone) {
    return wrong_status(
        "Hacienda rechazó la última invalidación de este documento. Si ya resolvió la causa, marque el aviso como "
        "atendido "
        "(`acknowledge`).",
        original);
  }
  for (const store::Document& other : store::documents_of_sale(derived.db, original)) {
    // That invalidation names this document, which must still be in force when MH reads it.
    if (other.state.invalidating() || (other.state.reissued && other.id != original.id)) {
      return wrong_status(
          concat("Espere a que termine la invalidación de otro documento de la misma venta (`", other.id, "`)."),
          original);
    }
  }
  const Date last_day = fiscal::last_day_to_invalidate(figures, state.sealed_at.value_or(original.created_at));
  if (local_date(derived.services.clock.now()) <= last_day) return {};
  return refuse(Refusal::Kind::kWindowClosed,
                concat("El plazo para invalidar el documento venció el ", date_text(last_day),
                       ", así que no se emitió su reemplazo."),
                original);
}

Refusable<fiscal::Draft> reissue_draft(const Derived& derived, const store::Document& original) {
  const fiscal::Original model = model_of(derived, original);
  if (auto allowed = check_reissuable(derived, original, model.figures); !allowed)
    return fail(std::move(allowed.error()));
  // Another id would free this one, and a till that repeats the sale would get a second document.
  const std::string& external_id = derived.request.body["external_id"].text();
  if (!external_id.empty() && !original.external_id.empty() && external_id != original.external_id) {
    return invalid("/external_id", "El reemplazo conserva la referencia (`external_id`) de su venta: omítala.");
  }
  const auto body = with_saved(derived.db, derived.tenant.scope, derived.request.body, original.type);
  if (!body) return fail(body.error());
  const fiscal::Reissue reissue(*body, model, derived.services.catalogs);
  const KeyLimits& limits = derived.request.limits;
  if (auto allowed = limits.check_references(derived.db, derived.tenant.scope, reissue.sale()); !allowed)
    return fail(allowed.error());
  const Originals originals(derived.db, derived.tenant.scope, fiscal::references(reissue.sale()), original.id, limits);
  return originals.admitted(
      reissue.read(originals.context(derived.services, derived.tenant, derived.request.is_strict)));
}

Refusable<fiscal::Draft> derived_draft(const Derived& derived, Derivation kind, const store::Document& original) {
  return kind == Derivation::kRefund ? refund_draft(derived, original) : reissue_draft(derived, original);
}

// A refund that is repeated under another key must learn of its document, and not that nothing is left.
Refusable<void> check_refund_is_new(Transaction& txn, const store::Document& original, const Json& body,
                                    const Confirmations& confirmations) {
  const fiscal::Draft draft{.type = fiscal::refund_type(fiscal::current(original.type)),
                            .external_id = body["external_id"].text()};
  if (!draft.type || has_control_character(draft.external_id)) return {};
  return predecessors_of(txn, draft, confirmations).map([](const Predecessors&) {});
}

Refusable<fiscal::Draft> draft_in_commit(Transaction& txn, const Confirmations& confirmations, Derivation kind,
                                         const DocumentId& id, const Submission& request) {
  const auto original = store::find_document(txn.db, txn.scope(), id);
  if (!original) return not_found("ese documento");
  if (kind == Derivation::kRefund) {
    if (auto is_new = check_refund_is_new(txn, *original, request.body, confirmations); !is_new)
      return fail(std::move(is_new.error()));
  }
  auto draft = derived_draft({txn.services, txn.tenant, txn.db, request}, kind, *original);
  if (!draft) return draft;
  if (const auto rejected = rejected_replacement(txn.db, *original)) {
    if (auto discarded = discard(txn, *rejected, confirmations); !discarded) return fail(std::move(discarded.error()));
  }
  return draft;
}

}  // namespace

Task<Refusable<store::Document>> derive(Engine& engine, const KeyClaim& claim, Derivation kind, DocumentId id,
                                        Submission request) {
  Drafting drafting{.is_reissue = kind == Derivation::kReissue};
  drafting.make = [&](Transaction& txn, const Confirmations& confirmations) {
    return draft_in_commit(txn, confirmations, kind, id, request);
  };
  co_return co_await issue_drafted(engine, claim, drafting);
}

Task<Refusable<Json>> preview_derived(Engine& engine, const Tenant& tenant, Derivation kind, DocumentId id,
                                      Submission request) {
  const auto draft = co_await engine.store.scan([&](store::Connection& db) -> Refusable<fiscal::Draft> {
    const auto original = store::find_document(db, tenant.scope, id);
    if (!original) return not_found("ese documento");
    return derived_draft({engine, tenant, db, request}, kind, *original);
  });
  if (!draft) co_return fail(draft.error());
  Json shown = preview_of(tenant, *draft);
  Json lines;
  for (const auto& [number, quantity] : draft->terms.refunded)
    lines.push_back(Json::object({{"line", number}, {"quantity", quantity.text()}}));
  if (kind == Derivation::kRefund) shown.add("lines", std::move(lines));
  co_return shown;
}

}  // namespace sudte::engine
