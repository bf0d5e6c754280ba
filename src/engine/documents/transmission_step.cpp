#include "engine/documents/transmission_step.hpp"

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

bool has_outcome(const StepInput& input, lifecycle::Outcome outcome) {
  return input.finished_call && input.finished_call->reply.outcome == outcome;
}

void find_hold(Transaction& txn, const StepInput& input, lifecycle::StepContext& context) {
  const store::Document& document = input.document;
  const bool is_trial = !document.contingency_id.empty() && hold_for_contingency(txn, document, context);
  if (context.hold == Hold::kNone && document.summary.has_links) context.hold = hold_for_originals(txn.db, document);
  if (context.hold != Hold::kNone || input.is_manual_retry || is_trial) return;
  context.fault = fault_holding(txn, document);
  if (context.fault) context.hold = Hold::kSharedFault;
}

lifecycle::StepContext context_of(Transaction& txn, const StepInput& input) {
  const store::Document& document = input.document;
  lifecycle::StepContext context{.now = txn.now,
                                 .retry_max = txn.services.settings.retry_max,
                                 .jitter = txn.services.random.next(),
                                 .is_manual_retry = input.is_manual_retry};
  if (input.finished_call) context.call_began = input.finished_call->began;
  if (has_outcome(input, lifecycle::Outcome::kSilence)) {
    context.last_answer_at = std::max(input.last_answer_at, last_sign_of_ministry(txn));
  }
  if (lifecycle::is_pending(document.state.status) && !has_outcome(input, lifecycle::Outcome::kSealed)) {
    find_hold(txn, input, context);
  }
  if (!input.has_slot) context.hold = Hold::kCapacity;
  return context;
}

// A document may be replaced while its invalidation is at MH. A seal still counts, since MH would not give it again.
std::optional<store::Document> with_same_invalidation(Transaction& txn, const StepInput& input) {
  if (!has_outcome(input, lifecycle::Outcome::kSealed) || input.finished_call->action != Action::kInvalidate)
    return std::nullopt;
  auto stored = store::find_document(txn.db, txn.scope(), input.document.id);
  if (stored && stored->state.invalidation != input.document.state.invalidation) stored.reset();
  return stored;
}

lifecycle::Step step_of(lifecycle::State state, const StepInput& input, const lifecycle::StepContext& context) {
  if (input.next_event) state = lifecycle::with_next_event(std::move(state), input.next_event->generation_code);
  if (!input.finished_call) return lifecycle::on_wake(std::move(state), context);
  const Action action = input.finished_call->action;
  const lifecycle::Reply& reply = input.finished_call->reply;
  if (action == Action::kSend) return lifecycle::on_send(std::move(state), reply, context);
  if (action == Action::kAsk) return lifecycle::on_query(std::move(state), reply, context);
  if (action == Action::kAskAboutSale) return lifecycle::on_sale_query(std::move(state), reply, context);
  return lifecycle::on_invalidation(std::move(state), reply, context);
}

void store_signatures(Transaction& txn, const StepInput& input, const store::Document& after, Action action) {
  if (!input.first_signature.empty()) {
    store::insert_signature(txn.db, after, input.first_signature);
    if (after.state.deferred && after.state.revision == 1) notify(txn, after, lifecycle::Notice::kContingency);
  }
  if (!input.new_signature.empty() && action == Action::kSend) {
    store::insert_signature(txn.db, after, input.new_signature);
    txn.record("document.sign_again", after.id.text());
    store::append_to_timeline(txn.db, after.id, txn.now, "signature",
                              Json::object({{"revision", after.state.revision}}));
  }
  if (input.next_event) store::insert_invalidation(txn.db, after, input.next_event->content);
}

void update_job(Transaction& txn, const StepInput& input, const store::Document& after, const lifecycle::Step& step,
                const lifecycle::StepContext& context) {
  store::Job job{after.id.text(), after.scope, input.lane};
  if (lifecycle::is_call(step.action)) {
    if (!input.has_new_lease) txn.lease(job);
    record_call(txn, after, step.action);
    return;
  }
  if (step.action == Action::kDone) {
    store::delete_job(txn.db, job.subject);
    return;
  }
  if (step.action == Action::kWaitOutFault)
    job.detail = store::shared_fault_job(after.scope, context.fault->type).subject;
  const lifecycle::State& state = after.state;
  const bool can_wait = !after.contingency_id.empty() || state.failures >= kFailuresBeforeBacklog ||
                        step.action == Action::kWaitOutFault ||
                        !(lifecycle::is_pending(state.status) || state.invalidating());
  job.lane = store::lane_name(can_wait ? store::JobKind::kBacklog : store::JobKind::kDocument, after.scope);
  txn.schedule(job, step.wake_at);
}

// What a reply shows of MH and of the account is true whatever has become of its document.
void learn_from(Transaction& txn, const store::Document& document, const FinishedCall& finished_call) {
  record_reply(txn, document, finished_call.action, finished_call.reply);
  if (!lifecycle::is_pending(document.state.status)) return;
  follow_shared_faults(txn, document, finished_call.action, finished_call.reply);
  if (finished_call.action == Action::kSend && finished_call.reply.is_answer()) end_outage(txn);
}

void follow_silence(Transaction& txn, const store::Document& document) {
  if (lifecycle::exhausted_policy(document.state))
    begin_outage(txn, lifecycle::outage_after(document.state, document.id));
  // Its customer may be waiting.
  if (period_to_join(txn, document)) txn.wake(job_of(document));
}

void follow_unknown_seal(Transaction& txn, const store::Document& document, const FinishedCall& finished_call) {
  store::append_to_timeline(
      txn.db, document.id, txn.now, "unknown_seal",
      Json::object({{"generation_code", finished_call.sealed_code}, {"seal", finished_call.reply.seal}}));
  if (lifecycle::doubles_unknown_seal(document.state))
    invalidate_duplicate(txn, document, {}, finished_call.sealed_code);
}

std::optional<store::StoredAnswer> store_answer(Transaction& txn, const StepInput& input,
                                                const store::Document& after) {
  if (!input.answer || lifecycle::is_pending(after.state.status)) return std::nullopt;
  store::StoredAnswer answer = input.answer->make(after);
  if (!store::store_answer(txn.db, txn.scope(), input.answer->key, input.answer->fingerprint, answer))
    return std::nullopt;
  return answer;
}

}  // namespace

std::optional<CommittedStep> commit_step(Transaction& txn, const StepInput& input) {
  const std::optional<store::Document> newer = with_same_invalidation(txn, input);
  const store::Document& before = newer ? *newer : input.document;
  if (input.finished_call) {
    learn_from(txn, before, *input.finished_call);
  } else if (const auto period = period_to_join(txn, before)) {
    auto deferred = defer(txn, before, *period, input.first_signature);
    return deferred ? std::optional(CommittedStep{std::move(*deferred), Action::kWait}) : std::nullopt;
  }

  const lifecycle::StepContext context = context_of(txn, input);
  lifecycle::Step step = step_of(before.state, input, context);
  const bool changes = step.state != before.state || !input.first_signature.empty();
  store::Document after = changes ? next_version(txn, before, std::move(step.state)) : before;
  if (input.is_new) {
    save_new(txn, before, after);
  } else if (!try_save(txn, before, after)) {
    return std::nullopt;
  }

  store_signatures(txn, input, after, step.action);
  update_job(txn, input, after, step, context);
  if (after.state.deferred)
    follow_deferred(txn, before, after, input.finished_call ? &input.finished_call->reply : nullptr);
  if (has_outcome(input, lifecycle::Outcome::kSilence)) follow_silence(txn, after);
  if (input.finished_call && !input.finished_call->sealed_code.empty())
    follow_unknown_seal(txn, after, *input.finished_call);
  if (step.action != Action::kAsk && step.action != Action::kInvalidate) reconcile_sale(txn, after);
  auto answer = store_answer(txn, input, after);
  return CommittedStep{std::move(after), step.action, std::move(answer)};
}

}  // namespace sudte::engine
