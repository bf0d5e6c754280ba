#include "engine/contingency/coordinator.hpp"

#include "base/log.hpp"
#include "engine/contingency/backlog.hpp"
#include "engine/contingency/events.hpp"
#include "engine/contingency/periods.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/probe.hpp"
#include "lifecycle/recovery.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {
namespace {

using RecoveryAction = lifecycle::RecoveryStep::Action;

// With nothing to ask of MH, the job only watches the legal deadlines.
constexpr std::chrono::minutes kDeadlineCheckInterval{10};

// The call that a transaction has decided on, if any.
struct NextCall {
  bool is_probe = false;
  std::optional<SignedEvent> event;
};

// Carries out lifecycle::next_step() within one transaction, until that is a call to MH or the end of the run.
class RecoveryWriter {
 public:
  RecoveryWriter(Transaction& txn, const ContingencyId& contingency_id, lifecycle::RecoveryRun run,
                 const std::set<EventSubject>& failed)
      : txn_(txn),
        failed_(failed),
        contingency_(store::find_contingency(txn.db, txn.scope(), contingency_id).value()),
        job_(store::find_job(txn.db, contingency_id).value_or(contingency_job(txn.scope(), contingency_id))),
        recovery_{.run = std::move(run), .now = txn.now} {}

  NextCall advance() {
    std::optional<NextCall> call;
    while (!call) {
      read();
      call = carry_out(lifecycle::next_step(recovery_));
    }
    if (call->is_probe || call->event) txn_.lease(job_);
    return std::move(*call);
  }

 private:
  void read() {
    recovery_.period = contingency_.period;
    recovery_.attention = contingency_.attention;
    recovery_.failed_runs = job_.attempts;
    recovery_.records = records_of(txn_.db, contingency_.id);
    recovery_.has_undeferred = !contingency_.period.ended_at && store::least_tried_undeferred(txn_.db, contingency_.id);
    read_trial_document(contingency_.period.trial_document);
    for (const store::BacklogGroup& group : recovery_.records.groups) {
      if (const store::ContingencyEvent* event = recovery_.records.event_of(group))
        read_trial_document(event->trial_document);
    }
  }

  void read_trial_document(const DocumentId& id) {
    if (id.empty()) return;
    recovery_.trial_documents[id] = store::find_document(txn_.db, txn_.scope(), id).value().state;
  }

  std::optional<NextCall> carry_out(const lifecycle::RecoveryStep& step) {
    switch (step.action) {
      case RecoveryAction::kDoubtEvent: set_event_status(txn_, *step.event, lifecycle::EventStatus::kDoubtful); break;
      case RecoveryAction::kUnlistDocuments: store::unlist_documents(txn_.db, *step.event); break;
      case RecoveryAction::kChooseTrialDocument: choose_trial_document(step.event); break;
      case RecoveryAction::kEndPeriod:
        end_period(txn_, contingency_);
        job_.attempts = 0;
        break;
      case RecoveryAction::kRaiseAttention: raise_attention(step.attention); break;
      case RecoveryAction::kProbe: return NextCall{.is_probe = true};
      case RecoveryAction::kAnnounce:
        if (auto event = sign_next_event(txn_, contingency_, recovery_.records, failed_))
          return NextCall{.event = std::move(event)};
        recovery_.run.has_nothing_to_announce = true;
        break;
      case RecoveryAction::kTryLater:
        return rest(job_.attempts + 1, lifecycle::backoff(job_.attempts + 1, txn_.services.settings.retry_max,
                                                          txn_.services.random.next()));
      case RecoveryAction::kWatchDeadlines: return rest(0, kDeadlineCheckInterval);
      case RecoveryAction::kFinish: store::delete_job(txn_.db, job_.subject); return NextCall();
    }
    return std::nullopt;
  }

  void choose_trial_document(const store::ContingencyEvent* event) {
    recovery_.run.given_a_trial.insert(event ? event->id : GenerationCode());
    const store::Document trial_document =
        (event ? store::best_trial_document(txn_.db, *event) : store::least_tried_undeferred(txn_.db, contingency_.id))
            .value();
    if (event) {
      store::ContingencyEvent updated = *event;
      updated.trial_document = trial_document.id;
      store::update_contingency_event(txn_.db, updated);
    } else {
      contingency_.period.trial_document = trial_document.id;
      store::save_contingency(txn_.db, contingency_);
    }
    txn_.wake(job_of(trial_document));
  }

  void raise_attention(lifecycle::Attention attention) {
    contingency_.attention = attention;
    store::save_contingency(txn_.db, contingency_);
    // Each document takes the warning as its own, and so tells the webhooks.
    store::wake_backlog(txn_.db, contingency_.id, txn_.now);
    txn_.expect_work(txn_.now);
  }

  NextCall rest(int failed_runs, Duration length) {
    job_.attempts = failed_runs;
    txn_.schedule(job_, txn_.now + length);
    return {};
  }

  Transaction& txn_;
  const std::set<EventSubject>& failed_;
  store::Contingency contingency_;
  store::Job job_;
  lifecycle::Recovery recovery_;
};

}  // namespace

Task<> coordinate_contingency(Engine& engine, Run& run) {
  const auto tenant = co_await engine.tenants.current(run.job.scope);
  const ContingencyId id(run.job.subject);
  lifecycle::RecoveryRun learnt;
  std::set<EventSubject> failed;
  while (true) {
    const NextCall call = co_await transact(engine, *tenant, [&](Transaction& txn) {
      if (store::is_leased_to_another(txn.db, id, txn.services.node, txn.now)) return NextCall();
      return RecoveryWriter(txn, id, learnt, failed).advance();
    });
    if (call.is_probe) {
      const lifecycle::Reply reply = co_await probe_ministry(engine, *tenant);
      learnt.note_probe(reply);
      continue;
    }
    if (!call.event) co_return;

    const lifecycle::Reply reply = co_await engine.ministry.announce(tenant->credential, call.event->signed_message);
    co_await transact(engine, *tenant, [&](Transaction& txn) { store_event_reply(txn, *call.event, reply); });
    learnt.note_event(reply);
    if (reply.outcome == lifecycle::Outcome::kSealed) continue;
    failed.insert(call.event->subject);
    log::warning("a contingency event got no seal",
                 {{"contingency", id}, {"outcome", lifecycle::kOutcomeName(reply.outcome)}});
  }
}

}  // namespace sudte::engine
