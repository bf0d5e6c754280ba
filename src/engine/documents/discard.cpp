#include "engine/documents/discard.hpp"

#include "engine/documents/changes.hpp"
#include "engine/documents/confirmation.hpp"
#include "engine/documents/sale.hpp"
#include "lifecycle/amendment.hpp"
#include "lifecycle/transmission.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

std::string why_not_discarded(const lifecycle::State& state) {
  if (state.status == lifecycle::Status::kDiscarded) return "El documento ya está descartado.";
  if (lifecycle::is_sealed(state.status))
    return "Hacienda selló el documento, así que no se puede descartar, solo invalidar.";
  return "Un documento emitido en contingencia no se puede descartar: el cliente ya puede tenerlo. Espere su sello e "
         "invalídelo.";
}

}  // namespace

Task<Refusable<store::Document>> discard(Engine& engine, const KeyClaim& claim, DocumentId id) {
  const ConfirmedWork work = [&](Transaction& txn, const Confirmations& confirmations) -> Refusable<store::Document> {
    const auto document = store::find_document(txn.db, txn.scope(), id);
    if (!document) return not_found("ese documento");
    if (!lifecycle::may_be_discarded(document->state))
      return wrong_status(why_not_discarded(document->state), document);
    if (const auto confirmed = confirmations.require(*document); !confirmed) return fail(confirmed.error());

    store::Document discarded = save_state(txn, *document, lifecycle::discarded(document->state, txn.now));
    store::append_to_timeline(txn.db, discarded.id, txn.now, "discard", Json::object());
    txn.wake(job_of(discarded));
    reconcile_sale(txn, discarded);
    return discarded;
  };
  co_return co_await commit_confirmed(engine, claim, work);
}

}  // namespace sudte::engine
