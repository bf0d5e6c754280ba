#include "engine/documents/follow_up.hpp"

#include "base/text.hpp"
#include "engine/contingency/periods.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/sale.hpp"
#include "lifecycle/amendment.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

using lifecycle::Status;

// How often a waiting request reads a document that another node is transmitting.
constexpr std::chrono::milliseconds kRereadInterval{200};

bool has_reached(const store::Document& document, Milestone milestone) {
  switch (milestone) {
    case Milestone::kCommit: return true;
    case Milestone::kDeliverable:
      if (document.state.deferred) return true;
      [[fallthrough]];
    case Milestone::kVerdict: return !lifecycle::is_pending(document.state.status);
    case Milestone::kInvalidationVerdict: return !document.state.invalidating();
  }
  invariant_failed("Milestone out of range");
}

}  // namespace

Task<Refusable<store::Document>> load_document(Engine& engine, const Tenant& tenant, DocumentId id) {
  auto document =
      co_await engine.store.lookup([&](store::Connection& db) { return store::find_document(db, tenant.scope, id); });
  if (!document) co_return not_found("ese documento");
  co_return std::move(*document);
}

Task<Refusable<store::Document>> accept_retry(Engine& engine, const KeyClaim& claim, DocumentId id) {
  co_return co_await transact(engine, claim, [&id](Transaction& txn) -> Refusable<store::Document> {
    auto document = store::find_document(txn.db, txn.scope(), id);
    if (!document) return not_found("ese documento");
    const Status status = document->state.status;
    if (status == Status::kRejected) {
      return invalid("",
                     "Hacienda rechazó el documento. Corríjalo (envíe a `/retry` la venta completa, ya corregida).");
    }
    if (status == Status::kDiscarded || status == Status::kInvalidated) {
      return wrong_status("Un documento descartado o invalidado no se puede reintentar.", document);
    }
    return std::move(*document);
  });
}

void transmit_now(Engine& engine, const store::Document& document, bool is_manual_retry) {
  const bool is_pending = lifecycle::is_pending(document.state.status);
  if (!is_pending && (is_manual_retry || !document.state.invalidating())) return;
  engine.scheduler.run_now({.job = job_of(document), .is_manual_retry = is_manual_retry});
  if (is_manual_retry && !document.contingency_id.empty()) {
    engine.scheduler.run_now({.job = contingency_job(document.scope, document.contingency_id)});
  }
}

Task<bool> is_held_by_declaration(Engine& engine, const store::Document& document) {
  if (document.contingency_id.empty()) co_return false;
  const auto contingency = co_await engine.store.lookup(
      [&](store::Connection& db) { return store::find_contingency(db, document.scope, document.contingency_id); });
  co_return contingency->period.declared && !contingency->period.ended_at;
}

Task<store::Document> await_milestone(Engine& engine, store::Document document, Milestone milestone) {
  const DocumentId id = document.id;
  const store::ScopeId scope = document.scope;
  Instant counted_to = engine.clock.now();
  // Step by step, so that a clock that is set back cannot lengthen the wait.
  const auto time_spent = [&] {
    const Instant now = engine.clock.now();
    return std::max(now - std::exchange(counted_to, now), Duration::zero());
  };
  DocumentWatchers::Watch watch(engine.watchers, engine.executor, std::move(document));
  for (Duration left = engine.settings.wait; left > Duration::zero() && !has_reached(watch.document(), milestone);
       left -= time_spent()) {
    const int64_t version = watch.document().version;
    co_await watch.changed(std::min<Duration>(left, kRereadInterval));
    if (watch.document().version > version || engine.scheduler.is_running(id.text())) continue;
    const auto stored =
        co_await engine.store.lookup([&](store::Connection& db) { return store::find_document(db, scope, id); });
    watch.update(stored.value());
  }
  co_return std::move(watch).take();
}

Task<Refusable<store::Document>> acknowledge(Engine& engine, const KeyClaim& claim, DocumentId id) {
  co_return co_await transact(engine, claim, [&id](Transaction& txn) -> Refusable<store::Document> {
    auto document = store::find_document(txn.db, txn.scope(), id);
    if (!document) return not_found("ese documento");
    const lifecycle::State& state = document->state;
    const bool is_about_mail = state.shown_attention() == lifecycle::Attention::kMailFailed;
    if ((lifecycle::is_pending(state.status) || state.invalidating()) && !is_about_mail) {
      return wrong_status("El documento espera un veredicto; su aviso se quitará solo cuando se resuelva la causa.",
                          document);
    }
    if (lifecycle::acknowledged(state) == state) return std::move(*document);
    if (const auto duplicate = duplicate_of(txn, *document)) {
      return wrong_status(
          concat("El aviso sigue mientras la venta tenga también otro documento (`", duplicate->id, "`)",
                 duplicate->state.is_valid() ? ". Invalide uno de los dos." : ". Espere su veredicto, o descártelo."),
          document);
    }
    store::append_to_timeline(
        txn.db, document->id, txn.now, "acknowledgement",
        Json::object({{"attention_code", Json::or_null(lifecycle::kAttentionName(state.shown_attention()))}}));
    return save_state(txn, *document, lifecycle::acknowledged(state));
  });
}

}  // namespace sudte::engine
