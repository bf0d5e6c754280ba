#include "engine/documents/turn.hpp"

#include "engine/contingency/backlog.hpp"
#include "engine/contingency/periods.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/originals.hpp"
#include "engine/outbox/notices.hpp"
#include "lifecycle/invalidation.hpp"
#include "lifecycle/transmission.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

using lifecycle::Action;
using lifecycle::Hold;

constexpr int kFailuresBeforeBacklog = 3;

lifecycle::Circumstances circumstances_of(Transaction& txn, const Turn& turn) {
  const store::Document& document = turn.document;
  lifecycle::Circumstances around{.now = txn.now,
                                  .retry_max = txn.services.settings.retry_max,
                                  .jitter = txn.services.random.next(),
                                  .hurried = turn.hurried};
  if (turn.exchange) around.call_began = turn.exchange->began;
  if (turn.exchange && turn.exchange->reply.outcome == lifecycle::Outcome::kSilence) {
    around.last_answer_at = std::max(turn.last_answer_at, last_sign_of_ministry(txn));
  }
  if (lifecycle::is_pending(document.state.status)) {
    if (!document.contingency_id.empty()) weigh_contingency(txn, document, around);
    if (around.hold == Hold::kNone && document.summary.has_links) around.hold = hold_for_originals(txn.db, document);
  }
  if (!turn.has_slot) around.hold = Hold::kCapacity;
  return around;
}

// A document may be replaced while its invalidation is at MH. A seal still counts, since MH would not give it again.
std::optional<store::Document> with_same_invalidation(Transaction& txn, const Turn& turn) {
  const bool is_sealed_event = turn.exchange && turn.exchange->action == Action::kInvalidate &&
                               turn.exchange->reply.outcome == lifecycle::Outcome::kSealed;
  if (!is_sealed_event) return std::nullopt;
  auto stored = store::find_document(txn.db, txn.scope(), turn.document.id);
  if (stored && stored->state.invalidation != turn.document.state.invalidation) stored.reset();
  return stored;
}

lifecycle::Step step_of(lifecycle::State state, const Turn& turn, const lifecycle::Circumstances& around) {
  if (turn.next_event) state = lifecycle::with_next_event(std::move(state), turn.next_event->generation_code);
  if (!turn.exchange) return lifecycle::on_wake(std::move(state), around);
  const auto& [action, reply, began] = *turn.exchange;
  if (action == Action::kSend) return lifecycle::on_send(std::move(state), reply, around);
  if (action == Action::kAsk) return lifecycle::on_query(std::move(state), reply, around);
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

void settle_job(Transaction& txn, const Turn& turn, const store::Document& after, const lifecycle::Step& step) {
  store::Job job{after.id, after.scope, turn.lane};
  if (step.action == Action::kDone) {
    store::delete_job(txn.db, job.subject);
  } else if (step.action == Action::kWait) {
    const lifecycle::State& state = after.state;
    const bool can_wait = !after.contingency_id.empty() || state.failures >= kFailuresBeforeBacklog ||
                          !(lifecycle::is_pending(state.status) || state.invalidating());
    job.lane = store::lane_name(can_wait ? store::JobKind::kBacklog : store::JobKind::kDocument, after.scope);
    txn.schedule(job, step.wake_at);
  } else {
    if (!turn.has_new_lease) txn.lease(job);
    record_call(txn, after, step.action);
  }
}

}  // namespace

std::optional<Decided> take_turn(Transaction& txn, const Turn& turn) {
  const std::optional<store::Document> newer = with_same_invalidation(txn, turn);
  const store::Document& before = newer ? *newer : turn.document;
  // Even a reply that comes too late to decide anything belongs in the audit trail.
  if (turn.exchange) record_reply(txn, before, turn.exchange->action, turn.exchange->reply);

  lifecycle::Step step = step_of(before.state, turn, circumstances_of(txn, turn));
  const bool changes = step.state != before.state || !turn.first_signature.empty();
  store::Document after = changes ? next_version(txn, before, std::move(step.state)) : before;
  if (!try_save(txn, before, after)) return std::nullopt;

  store_signatures(txn, turn, after, step.action);
  settle_job(txn, turn, after, step);
  if (after.state.deferred) follow_deferred(txn, before, after, turn.exchange ? &turn.exchange->reply : nullptr);
  if (turn.exchange && lifecycle::exhausted_policy(after.state)) begin_outage(txn, *after.state.silent_since);
  return Decided{std::move(after), step.action};
}

}  // namespace sudte::engine
