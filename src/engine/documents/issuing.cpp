#include "engine/documents/issuing.hpp"

#include "base/text.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/confirmation.hpp"
#include "engine/documents/originals.hpp"
#include "engine/documents/revision.hpp"
#include "lifecycle/amendment.hpp"
#include "lifecycle/transmission.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/contingencies.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

using MaybeDocument = std::optional<store::Document>;

Refusable<MaybeDocument> document_to_replace(Transaction& txn, const fiscal::Draft& draft,
                                             const Confirmations& confirmations) {
  if (draft.replaces.empty()) return std::nullopt;
  MaybeDocument target = store::find_document(txn.db, txn.scope(), draft.replaces);
  if (!target) return invalid("/replaces", "No existe ese documento en esta cuenta y este ambiente.");
  const lifecycle::State& state = target->state;
  if (state.sealed_after_rejection && state.replaced_by.empty() && state.status == lifecycle::Status::kAccepted) {
    return wrong_status(concat("Hacienda sí selló el documento que se iba a reemplazar; no se emitió otro. Si aun así "
                               "debe reemplazarlo, confírmelo antes con POST /v1/documents/",
                               target->id, "/acknowledge."),
                        target);
  }
  if (!lifecycle::may_be_replaced(state)) {
    return wrong_status("Solo se puede reemplazar, y una sola vez, un documento rechazado o sellado.", target);
  }
  if (state.status == lifecycle::Status::kRejected) return confirmations.require(*target).map([&] { return target; });
  // Nothing would take over its external_id, and its sale could be issued again.
  if (fiscal::find_type(target->type)->id_space != draft.type->id_space) {
    return invalid("/replaces", concat("Un documento sellado de tipo ", target->type,
                                       " no puede reemplazarse por uno de tipo ", draft.type->code, "."));
  }
  return target;
}

// A rejected document that has lapsed, and must give up the external_id. Any other holder refuses the sale.
Refusable<MaybeDocument> holder_to_release(Transaction& txn, const store::Document& document, std::string_view id_space,
                                           const Confirmations& confirmations) {
  if (document.external_id.empty()) return std::nullopt;
  MaybeDocument holder = store::find_holder(txn.db, txn.scope(), document.external_id, id_space);
  if (!holder || holder->id == document.replaces) return std::nullopt;
  if (!lifecycle::has_lapsed(holder->state, txn.now)) {
    return refuse(Refusal::Kind::kDuplicate,
                  concat("El documento ", holder->id, " ya tiene ese external_id; no se emitió otro."), holder);
  }
  if (holder->state.strays.empty()) return holder;
  return confirmations.require(*holder).map([&] { return holder; });
}

store::Document new_document(Transaction& txn, const fiscal::Draft& draft, const MaybeDocument& replaced) {
  const auto contingency = store::open_contingency(txn.db, txn.scope());
  return {.id = new_id("doc", txn.now, txn.services.random),
          .scope = txn.scope(),
          .type = std::string(draft.type->code),
          .external_id = draft.external_id.empty() && replaced ? replaced->external_id : draft.external_id,
          .generation_code = new_uuid(txn.services.random),
          .establishment = draft.establishment,
          .point_of_sale = draft.point_of_sale,
          .replaces = draft.replaces,
          .contingency_id = contingency ? contingency->id : "",
          .created_at = txn.now,
          .state = lifecycle::issued(contingency && draft.type->allows_contingency, txn.now),
          .summary = summary_of(draft)};
}

void retire(Transaction& txn, const store::Document& document, lifecycle::State state) {
  save_state(txn, document, std::move(state));
  if (document.state.status == lifecycle::Status::kRejected) txn.wake(job_of(document));
}

Refusable<store::Document> admit(Transaction& txn, const fiscal::Draft& draft, const Confirmations& confirmations,
                                 std::string& payload) {
  const auto replaced = document_to_replace(txn, draft, confirmations);
  if (!replaced) return fail(replaced.error());
  store::Document document = new_document(txn, draft, *replaced);
  const auto lapsed = holder_to_release(txn, document, draft.type->id_space, confirmations);
  if (!lapsed) return fail(lapsed.error());
  const auto drawn = draw_number(txn, document);
  if (!drawn) return fail(drawn.error());

  if (const MaybeDocument& old = *replaced) {
    retire(txn, *old, lifecycle::replaced(old->state, document.id, txn.now));
    store::append_to_timeline(txn.db, old->id, txn.now, "replacement", Json::object({{"replaced_by", document.id}}));
  }
  if (const MaybeDocument& old = *lapsed) retire(txn, *old, lifecycle::released(old->state, txn.now));
  store::insert_document(txn.db, document, draft.type->id_space);
  payload = store_revision(txn, document, draft, *drawn);
  return document;
}

}  // namespace

Task<Refusable<store::Document>> issue(Engine& engine, const Claim& claim, const Json& sale) {
  const Tenant& tenant = *claim.tenant;
  // A sale with originals is read under the write lock, so that two notes cannot each pass the same ceiling.
  std::optional<fiscal::Draft> standalone;
  if (fiscal::references(sale).empty()) {
    auto draft = draft_of(engine, tenant, sale);
    if (!draft) co_return fail(std::move(draft.error()));
    standalone = std::move(*draft);
  }
  const bool has_room = co_await engine.intake.admit(tenant.scope);
  if (!has_room) {
    co_return refuse(
        Refusal::Kind::kUnavailable,
        "La cuenta alcanzó su límite de documentos pendientes. Podrá emitir cuando Hacienda selle algunos.");
  }

  std::string payload;
  const ConfirmedWork work = [&](Transaction& txn, const Confirmations& confirmations) {
    const auto store_draft = [&](const fiscal::Draft& draft) { return admit(txn, draft, confirmations, payload); };
    return standalone ? store_draft(*standalone) : draft_of(txn.services, tenant, txn.db, sale).and_then(store_draft);
  };
  auto document = co_await commit_confirmed(engine, claim, work);
  if (document) dispatch(engine, claim, *document, std::move(payload));
  co_return document;
}

Task<Refusable<Json>> preview(Engine& engine, const Tenant& tenant, const Json& sale) {
  const auto draft =
      co_await engine.store.scan([&](store::Connection& db) { return draft_of(engine, tenant, db, sale); });
  if (!draft) co_return fail(draft.error());
  const std::string dte = fiscal::render(*draft, {tenant.credential.environment()});
  co_return Json::object(
      {{"type", draft->type->code}, {"total", draft->total.fixed(2)}, {"dte", store::parse_stored(dte)}});
}

}  // namespace sudte::engine
