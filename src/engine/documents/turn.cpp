#include "engine/documents/turn.hpp"

#include "engine/contingency/backlog.hpp"
#include "engine/contingency/deferral.hpp"
#include "engine/contingency/periods.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/invalidation.hpp"
#include "engine/documents/originals.hpp"
#include "engine/documents/sale.hpp"
#include "engine/documents/shared_faults.hpp"
#include "engine/outbox/notices.hpp"
#include "lifecycle/invalidation.hpp"
#include "lifecycle/outage.hpp"
#include "lifecycle/sale.hpp"
#include "lifecycle/transmission.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/shared_faults.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

using lifecycle::Action;
using lifecycle::Hold;

constexpr int kFailuresBeforeBacklog = 3;

bool has_outcome(const Turn& turn, lifecycle::Outcome outcome) {
  return turn.exchange && turn.exchange->reply.outcome == outcome;
}

void weigh_holds(Transaction& txn, const Turn& turn, lifecycle::Circumstances& around) {
  const store::Document& document = turn.document;
  const bool is_witness = !document.contingency_id.empty() && weigh_contingency(txn, document, around);
  if (around.hold == Hold::kNone && document.summary.has_links) around.hold = hold_for_originals(txn.db, document);
  if (around.hold != Hold::kNone || turn.hurried || is_witness) return;
  around.fault = fault_holding(txn, document);
  if (around.fault) around.hold = Hold::kSharedFault;
}

lifecycle::Circumstances circumstances_of(Transaction& txn, const Turn& turn) {
  const store::Document& document = turn.document;
  lifecycle::Circumstances around{.now = txn.now,
                                  .retry_max = txn.services.settings.retry_max,
                                  .jitter = txn.services.random.next(),
                                  .hurried = turn.hurried};
  if (turn.exchange) around.call_began = turn.exchange->began;
  if (has_outcome(turn, lifecycle::Outcome::kSilence)) {
    around.last_answer_at = std::max(turn.last_answer_at, last_sign_of_ministry(txn));
  }
  if (lifecycle::is_pending(document.state.status) && !has_outcome(turn, lifecycle::Outcome::kSealed)) {
    weigh_holds(txn, turn, around);
  }
  if (!turn.has_slot) around.hold = Hold::kCapacity;
  return around;
}

// A document may be replaced while its invalidation is at MH. A seal still counts, since MH would not give it again.
std::optional<store::Document> with_same_invalidation(Transaction& txn, const Turn& turn) {
  if (!has_outcome(turn, lifecycle::Outcome::kSealed) || turn.exchange->action != Action::kInvalidate)
    return std::nullopt;
  auto stored = store::find_document(txn.db, txn.scope(), turn.document.id);
  if (stored && stored->state.invalidation != turn.document.state.invalidation) stored.reset();
  return stored;
}

lifecycle::Step step_of(lifecycle::State state, const Turn& turn, const lifecycle::Circumstances& around) {
  if (turn.next_event) state = lifecycle::with_next_event(std::move(state), turn.next_event->generation_code);
  if (!turn.exchange) return lifecycle::on_wake(std::move(state), around);
  const Action action = turn.exchange->action;
  const lifecycle::Reply& reply = turn.exchange->reply;
  if (action == Action::kSend) return lifecycle::on_send(std::move(state), reply, around);
  if (action == Action::kAsk) return lifecycle::on_query(std::move(state), reply, around);
  if (action == Action::kAskAboutSale) return lifecycle::on_sale_query(std::move(state), reply, around);
  return lifecycle::on_invalidation(std::move(state), reply, around);
}

void store_signatures(Transaction& txn, const Turn& turn, const store::Document& after, Action action) {
  if (!turn.first_signature.empty()) {
    store::insert_signature(txn.db, after, turn.first_signature);
    if (after.state.deferred && after.state.revision == 1) notify(txn, after, lifecycle::Notice::kContingency);
  }
  if (!turn.new_signature.empty() && action == Action::kSend) {
    store::insert_signature(txn.db, after, turn.new_signature);
    store::append_to_timeline(txn.db, after.id, txn.now, "signature",
                              Json::object({{"revision", after.state.revision}}));
  }
  if (turn.next_event) store::insert_invalidation(txn.db, after, turn.next_event->content);
}

void settle_job(Transaction& txn, const Turn& turn, const store::Document& after, const lifecycle::Step& step,
                const lifecycle::Circumstances& around) {
  store::Job job{after.id, after.scope, turn.lane};
  if (lifecycle::is_call(step.action)) {
    if (!turn.has_new_lease) txn.lease(job);
    record_call(txn, after, step.action);
    return;
  }
  if (step.action == Action::kDone) {
    store::delete_job(txn.db, job.subject);
    return;
  }
  if (step.action == Action::kWaitOutFault)
    job.detail = store::shared_fault_job(after.scope, around.fault->type).subject;
  const lifecycle::State& state = after.state;
  const bool can_wait = !after.contingency_id.empty() || state.failures >= kFailuresBeforeBacklog ||
                        step.action == Action::kWaitOutFault ||
                        !(lifecycle::is_pending(state.status) || state.invalidating());
  job.lane = store::lane_name(can_wait ? store::JobKind::kBacklog : store::JobKind::kDocument, after.scope);
  txn.schedule(job, step.wake_at);
}

// What a reply shows of MH and of the account is true whatever has become of its document.
void learn_from(Transaction& txn, const store::Document& document, const Exchange& exchange) {
  record_reply(txn, document, exchange.action, exchange.reply);
  if (!lifecycle::is_pending(document.state.status)) return;
  follow_shared_faults(txn, document, exchange.action, exchange.reply);
  if (exchange.action == Action::kSend && exchange.reply.is_answer()) end_outage(txn);
}

void follow_silence(Transaction& txn, const store::Document& document) {
  if (lifecycle::exhausted_policy(document.state))
    begin_outage(txn, lifecycle::outage_after(document.state, document.id));
  // Its customer may be waiting.
  if (period_to_join(txn, document)) txn.wake(job_of(document));
}

void follow_unknown_seal(Transaction& txn, const store::Document& document, const Exchange& exchange) {
  store::append_to_timeline(txn.db, document.id, txn.now, "unknown_seal",
                            Json::object({{"generation_code", exchange.sealed_code}, {"seal", exchange.reply.seal}}));
  if (lifecycle::doubles_unknown_seal(document.state)) invalidate_duplicate(txn, document, "", exchange.sealed_code);
}

std::optional<store::StoredAnswer> store_answer(Transaction& txn, const Turn& turn, const store::Document& after) {
  if (!turn.answer || lifecycle::is_pending(after.state.status)) return std::nullopt;
  store::StoredAnswer answer = turn.answer->make(after);
  if (!store::store_answer(txn.db, txn.scope(), turn.answer->key, turn.answer->fingerprint, answer))
    return std::nullopt;
  return answer;
}

}  // namespace

std::optional<Decided> take_turn(Transaction& txn, const Turn& turn) {
  const std::optional<store::Document> newer = with_same_invalidation(txn, turn);
  const store::Document& before = newer ? *newer : turn.document;
  if (turn.exchange) {
    learn_from(txn, before, *turn.exchange);
  } else if (const auto period = period_to_join(txn, before)) {
    auto deferred = defer(txn, before, *period, turn.first_signature);
    return deferred ? std::optional(Decided{std::move(*deferred), Action::kWait}) : std::nullopt;
  }

  const lifecycle::Circumstances around = circumstances_of(txn, turn);
  lifecycle::Step step = step_of(before.state, turn, around);
  const bool changes = step.state != before.state || !turn.first_signature.empty();
  store::Document after = changes ? next_version(txn, before, std::move(step.state)) : before;
  if (turn.is_new) {
    save_new(txn, before, after);
  } else if (!try_save(txn, before, after)) {
    return std::nullopt;
  }

  store_signatures(txn, turn, after, step.action);
  settle_job(txn, turn, after, step, around);
  if (after.state.deferred) follow_deferred(txn, before, after, turn.exchange ? &turn.exchange->reply : nullptr);
  if (has_outcome(turn, lifecycle::Outcome::kSilence)) follow_silence(txn, after);
  if (turn.exchange && !turn.exchange->sealed_code.empty()) follow_unknown_seal(txn, after, *turn.exchange);
  if (step.action != Action::kAsk && step.action != Action::kInvalidate) settle_sale(txn, after);
  auto answer = store_answer(txn, turn, after);
  return Decided{std::move(after), step.action, std::move(answer)};
}

}  // namespace sudte::engine
