#include "engine/documents/issuing.hpp"

#include "engine/contingency/periods.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/generation_codes.hpp"
#include "engine/documents/originals.hpp"
#include "engine/documents/predecessors.hpp"
#include "engine/documents/revision.hpp"
#include "engine/documents/transmission_step.hpp"
#include "engine/month/closing.hpp"
#include "fiscal/saved/expansion.hpp"
#include "lifecycle/transmission.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/scope_facts.hpp"

namespace sudte::engine {
namespace {

bool is_just_restored(Transaction& txn) {
  const auto restored_at = store::facts_of(txn.db, txn.scope()).numbering_rules.restored_at;
  return restored_at && txn.now < *restored_at + kRestoreGuard;
}

GenerationCode start_of_series(const CodeSeries& series, const KeyClaim& claim, const fiscal::Draft& draft,
                               const Predecessors& earlier) {
  if (earlier.latest) return series.after(*earlier.latest);
  if (earlier.external_id.empty()) return series.first_for_key(claim.key);
  return series.first_for_external_id(draft.type->abilities.id_space, earlier.external_id);
}

// A document that the store had lost, and that was imported again, has no external_id. Its code tells whose it is.
Refusable<GenerationCode> next_code(Transaction& txn, const KeyClaim& claim, const fiscal::Draft& draft,
                                    const Predecessors& earlier) {
  const CodeSeries series(txn.services.vault, txn.tenant.credential.nit, txn.tenant.environment());
  GenerationCode code = start_of_series(series, claim, draft, earlier);
  for (; store::is_code_taken(txn.db, code); code = series.after(code)) {
    auto holder = store::find_by_generation_code(txn.db, txn.scope(), code);
    if (!holder || holder->origin != store::Origin::kImported || !holder->state.is_valid()) continue;
    const std::string detail =
        concat("Esta venta ya tiene un documento importado (`", holder->id, "`); no se emitió otro.");
    if (!earlier.external_id.empty()) return refuse(Refusal::Kind::kDuplicate, detail, std::move(holder));
    // A key may serve for another sale once it has expired.
    if (is_just_restored(txn)) {
      return fail(Refusal{.kind = Refusal::Kind::kAlreadySealed,
                          .detail = detail,
                          .unknown_seal = UnknownSeal{code, holder->state.seal}});
    }
  }
  return code;
}

bool must_ask_first(Transaction& txn, const Predecessors& earlier) {
  return (earlier.latest && !earlier.latest->state.unchecked_code.empty()) || is_just_restored(txn);
}

void join_open_period(Transaction& txn, store::Document& document, const fiscal::DocumentType& type) {
  const auto contingency = store::open_contingency(txn.db, txn.scope(), document.establishment);
  document.contingency_id = contingency ? contingency->id : ContingencyId();
  document.state = lifecycle::issued(contingency && type.abilities.allows_contingency, txn.now);
}

// After a restore. A shop must go on selling, so if MH does not answer, the sale gets a random code, and the question
// comes again before its send: or for a contingency document, after it.
Refusable<void> check_with_ministry(Transaction& txn, store::Document& document, const fiscal::DocumentType& type,
                                    const Confirmations& confirmations) {
  const GenerationCode code = document.generation_code;
  document.state.unchecked_code = code;
  const auto answer = confirmations.about_sale(document);
  if (!answer) return fail(answer.error());
  document.state.unchecked_code = {};
  if (answer->reply.outcome == lifecycle::Outcome::kAbsent) return {};
  // Only MH's own failure is worth the risk of a double.
  if (answer->is_crowded) return refuse(Refusal::Kind::kUnavailable, answer->reply.message.text);

  if (answer->is_outage && document.contingency_id.empty()) {
    begin_outage(txn, {.cause = lifecycle::cause_of_outage(answer->reply.is_local_fault), .started_at = txn.now});
    join_open_period(txn, document, type);
  }
  document.generation_code = new_generation_code(txn.services.random);
  document.state.unchecked_code = code;
  document.state.delivered_unchecked = document.state.deferred;
  return {};
}

Refusable<store::Document> admit(Transaction& txn, const KeyClaim& claim, const fiscal::Draft& draft, bool is_reissue,
                                 const Confirmations& confirmations, store::Signed& content) {
  if (auto allowed = txn.limits.check(draft); !allowed) return fail(std::move(allowed.error()));
  const auto earlier = predecessors_of(txn, draft, confirmations);
  if (!earlier) return fail(earlier.error());
  // After the look for a duplicate, so that a sale that is repeated still learns of its document.
  if (store::facts_of(txn.db, txn.scope()).is_suspended) {
    return refuse(Refusal::Kind::kSuspended,
                  "La cuenta está suspendida y no emite documentos nuevos. Consulte a quien administra el servicio.");
  }
  if (auto open = require_open_month(txn.db, txn.scope(), draft.issued_at); !open) return fail(std::move(open.error()));
  const auto code = next_code(txn, claim, draft, *earlier);
  if (!code) return fail(code.error());
  store::Document document{.id = DocumentId(new_id("doc", txn.now, txn.services.random)),
                           .scope = txn.scope(),
                           .type = draft.type->code,
                           .external_id = earlier->external_id,
                           .generation_code = *code,
                           .establishment = draft.establishment,
                           .point_of_sale = draft.point_of_sale,
                           .replaces = draft.replaces,
                           .created_at = txn.now,
                           .summary = summary_of(draft)};
  join_open_period(txn, document, *draft.type);
  const auto drawn = draw_number(txn, document);
  if (!drawn) return fail(drawn.error());
  if (must_ask_first(txn, *earlier)) {
    if (auto checked = check_with_ministry(txn, document, *draft.type, confirmations); !checked) {
      return fail(std::move(checked.error()));
    }
  }

  document.state.is_first_of_sale = !earlier->latest;
  supersede(txn, *earlier, document.id, is_reissue);
  store_revision(txn, document, draft, *drawn, content);
  return document;
}

// Stores the admitted document. The same commit records its first call, so a sale takes two commits. Without a slot, or
// with a long payload, it joins its lane's queue.
store::Document commit_first_step(Transaction& txn, const store::Document& document, bool has_slot, FirstCall& call) {
  const StepInput input{.document = document,
                        .lane = job_of(document).lane,
                        .is_new = true,
                        .has_slot = has_slot && call.content.payload.size() < kLongPayloadBytes};
  CommittedStep committed = commit_step(txn, input).value();
  call.action = committed.action;
  return std::move(committed.document);
}

}  // namespace

Task<Refusable<store::Document>> issue_drafted(Engine& engine, const KeyClaim& claim, const Drafting& drafting) {
  const Tenant& tenant = *claim.tenant;
  const bool has_room = co_await engine.pending_limit.admit(tenant.scope);
  if (!has_room) {
    co_return refuse(
        Refusal::Kind::kUnavailable,
        "La cuenta alcanzó su límite de documentos pendientes. Podrá emitir cuando Hacienda selle algunos.");
  }

  auto slot = engine.scheduler.reserve(store::lane_name(store::JobKind::kDocument, tenant.scope));
  FirstCall call{.tenant = claim.tenant, .answer = claim.verdict_answer};
  const ConfirmedWork work = [&](Transaction& txn, const Confirmations& confirmations) {
    const auto store_draft = [&](const fiscal::Draft& draft) {
      return admit(txn, claim, draft, drafting.is_reissue, confirmations, call.content);
    };
    auto made = drafting.ready ? store_draft(*drafting.ready) : drafting.make(txn, confirmations).and_then(store_draft);
    if (made) made = commit_first_step(txn, *made, slot.has_value(), call);
    if (made && drafting.record) drafting.record(txn, *made);
    return made;
  };
  auto document = co_await commit_confirmed(engine, claim, work);
  if (document && lifecycle::is_call(call.action)) {
    call.document = *document;
    engine.scheduler.run_in(std::move(*slot),
                            {.job = job_of(*document), .is_leased = true, .first_call = std::move(call)});
  }
  co_return document;
}

Task<Refusable<store::Document>> issue(Engine& engine, const KeyClaim& claim, Submission sale) {
  Drafting drafting;
  // A sale with originals is read under the write lock, so that two notes cannot each pass the same ceiling.
  if (fiscal::references(sale.body).empty() && !fiscal::names_saved(sale.body)) {
    auto draft = draft_of(engine, *claim.tenant, sale);
    if (!draft) co_return fail(std::move(draft.error()));
    drafting.ready = std::move(*draft);
  } else {
    drafting.make = [&](Transaction& txn, const Confirmations&) {
      return draft_of(txn.services, txn.tenant, txn.db, sale);
    };
  }
  co_return co_await issue_drafted(engine, claim, drafting);
}

}  // namespace sudte::engine
