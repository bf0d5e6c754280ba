#include "engine/documents/predecessors.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/documents/changes.hpp"
#include "lifecycle/amendment.hpp"
#include "lifecycle/transmission.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

using Documents = std::vector<store::Document>;

// The one that stands for the sale: the live one, unless it has lapsed; or else the latest that is valid at MH.
const store::Document* holder_among(const Documents& documents, Instant now) {
  const store::Document* holder = nullptr;
  for (const store::Document& document : documents) {
    if (document.state.live && !lifecycle::has_lapsed(document.state, now)) return &document;
    if (document.state.is_valid()) holder = &document;
  }
  return holder;
}

bool shares_ids(const store::Document& document, const fiscal::Draft& draft) {
  return fiscal::current(document.type).abilities.id_space == draft.type->abilities.id_space;
}

// A replacement may bear another external_id, and still stands for the same sale. Only an invalidation in its favour
// frees the first id, which may have been the error.
bool lends_its_id_to_its_chain(const store::Document& document) {
  if (document.state.replaced_by.empty()) return !document.replaces.empty();
  return document.state.status != lifecycle::Status::kInvalidated;
}

Refusable<void> check_replaceable(const store::Document& target, const Documents& sale, const fiscal::Draft& draft,
                                  const Confirmations& confirmations, Instant now) {
  const lifecycle::State& state = target.state;
  if (state.sealed_after_rejection && state.live) {
    return wrong_status(concat("Hacienda sí selló el documento que se iba a reemplazar; no se emitió otro. Si aun así "
                               "debe reemplazarlo, marque antes su aviso como atendido (`POST /v1/documents/",
                               target.id, "/acknowledge`)."),
                        target);
  }
  if (!lifecycle::may_be_replaced(state)) {
    return wrong_status(
        "Solo se puede reemplazar un documento rechazado, descartado o sellado, y que no tenga ya un reemplazo.",
        target);
  }
  if (const store::Document* holder = holder_among(sale, now); holder != nullptr && !state.live) {
    return wrong_status(concat("La venta ya tiene otro documento (`", holder->id, "`); no se emitió uno más."),
                        *holder);
  }
  if (!state.is_valid()) return confirmations.require(target);
  // Nothing would take over its external_id, and its sale could be issued again.
  if (!shares_ids(target, draft)) {
    return invalid("/replaces", concat("Un documento sellado de tipo ", target.type,
                                       " no puede reemplazarse por uno de tipo ", draft.type->code, "."));
  }
  return {};
}

}  // namespace

Refusable<Predecessors> predecessors_of(Transaction& txn, const fiscal::Draft& draft,
                                        const Confirmations& confirmations) {
  Predecessors found{draft.external_id};
  Documents sale;
  if (!draft.replaces.empty()) {
    found.replaced = txn.limits.find(txn.db, txn.scope(), draft.replaces);
    if (!found.replaced) return invalid("/replaces", "No existe ese documento en esta cuenta y este ambiente.");
    sale = store::documents_of_sale(txn.db, *found.replaced);
    if (auto allowed = check_replaceable(*found.replaced, sale, draft, confirmations, txn.now); !allowed) {
      return fail(std::move(allowed.error()));
    }
    if (auto allowed = txn.limits.check_amendment(txn.db, *found.replaced); !allowed)
      return fail(std::move(allowed.error()));
    if (found.external_id.empty()) found.external_id = found.replaced->external_id;
    found.latest = found.replaced;
  }
  if (found.external_id.empty()) return found;

  Documents namesakes = store::with_external_id(txn.db, txn.scope(), found.external_id, draft.type->abilities.id_space);
  if (!found.latest && !namesakes.empty()) found.latest = namesakes.back();
  if (!found.replaced && !namesakes.empty() && !holder_among(namesakes, txn.now) &&
      lends_its_id_to_its_chain(namesakes.back())) {
    namesakes = store::documents_of_sale(txn.db, namesakes.back());
    std::erase_if(namesakes, [&](const store::Document& each) { return !shares_ids(each, draft); });
  }
  // A replacement takes over from its whole chain.
  std::erase_if(namesakes, [&](const store::Document& each) {
    return each.id == draft.replaces ||
           (!each.state.live && std::ranges::count(sale, each.id, &store::Document::id) > 0);
  });
  if (const store::Document* holder = holder_among(namesakes, txn.now)) {
    return refuse(
        Refusal::Kind::kDuplicate,
        concat("Otro documento (`", holder->id, "`) ya tiene esa referencia (`external_id`); no se emitió uno más."),
        *holder);
  }
  const auto lapsed = std::ranges::find_if(namesakes, [](const store::Document& each) { return each.state.live; });
  if (lapsed == namesakes.end()) return found;
  found.lapsed = *lapsed;
  if (lapsed->state.unanswered_sends.empty()) return found;
  return confirmations.require(*lapsed).map([&] { return found; });
}

void supersede(Transaction& txn, const Predecessors& predecessors, const DocumentId& successor_id, bool is_reissue) {
  const auto save = [&](const store::Document& document, lifecycle::State state) {
    save_state(txn, document, std::move(state));
    if (document.state.status == lifecycle::Status::kRejected) txn.wake(job_of(document));
  };
  if (const auto& old = predecessors.replaced) {
    save(*old, (is_reissue ? lifecycle::reissued : lifecycle::replaced)(old->state, successor_id, txn.now));
    store::append_to_timeline(txn.db, old->id, txn.now, "replacement", Json::object({{"replaced_by", successor_id}}));
  }
  if (const auto& old = predecessors.lapsed) save(*old, lifecycle::released(old->state, txn.now));
}

}  // namespace sudte::engine
