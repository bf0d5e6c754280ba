#include "engine/contingency/plan.hpp"

#include "engine/contingency/backlog.hpp"
#include "engine/contingency/periods.hpp"
#include "engine/documents/changes.hpp"
#include "fiscal/events.hpp"
#include "signing/jws.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {
namespace {

using lifecycle::Attention;
using lifecycle::EventStatus;
using Ministry = Progress::Ministry;

// With nothing to ask of MH, the job only watches the legal deadlines.
constexpr std::chrono::minutes kDeadlineCheckInterval{10};
constexpr int kFailuresOfAWitness = 3;

class Planner {
 public:
  Planner(Transaction& txn, const std::string& contingency_id, const Progress& progress)
      : txn_(txn),
        progress_(progress),
        contingency_(store::find_contingency(txn.db, txn.scope(), contingency_id).value()),
        job_(store::find_job(txn.db, contingency_id).value_or(contingency_job(txn.scope(), contingency_id))) {}

  Plan next() {
    const lifecycle::Period& period = contingency_.period;
    const bool is_back = progress_.ministry == Ministry::kAnswers || progress_.ministry == Ministry::kRefusesLogin;
    if (!period.ended_at && !period.declared && is_back) {
      end_period(txn_, contingency_);
      job_.attempts = 0;
    }
    if (!period.ended_at) {
      raise_attention({});
      if (period.declared) return watch_deadlines();
      return progress_.ministry == Ministry::kUnknown ? probe() : try_later();
    }
    clear_up_events();
    const Standing standing = Standing::of(txn_.db, contingency_.id);
    const lifecycle::Backlog backlog = standing.backlog();
    raise_attention(backlog);
    if (backlog.unannounced) return announce_some(standing);
    if (!standing.groups.empty()) return watch_deadlines();
    store::delete_job(txn_.db, job_.subject);
    return {};
  }

 private:
  void clear_up_events() {
    Standing standing = Standing::of(txn_.db, contingency_.id);
    for (store::ContingencyEvent& event : standing.events) {
      if (event.status != EventStatus::kSending) continue;
      // Its driver is gone, and with it the answer.
      event.status = EventStatus::kDoubtful;
      store::update_contingency_event(txn_.db, event);
    }
    for (const store::BacklogGroup& group : standing.groups) {
      const store::ContingencyEvent* event = standing.event_of(group);
      if (!event || event->status == EventStatus::kAccepted) continue;
      if (event->status == EventStatus::kDoubtful) {
        appoint_witness(*event);
      } else {
        // A document that was rejected when its event failed has since been corrected.
        store::unlist_documents(txn_.db, *event);
      }
    }
  }

  void appoint_witness(store::ContingencyEvent event) {
    const auto current = store::find_document(txn_.db, txn_.scope(), event.witness);
    if (current && lifecycle::is_pending(current->state.status) && current->state.failures < kFailuresOfAWitness)
      return;
    const store::Document witness = store::likeliest_witness(txn_.db, event).value();
    event.witness = witness.id;
    store::update_contingency_event(txn_.db, event);
    txn_.wake(job_of(witness));
  }

  void raise_attention(const lifecycle::Backlog& backlog) {
    const bool is_locked_out =
        progress_.ministry == Ministry::kRefusesLogin ||
        (progress_.ministry != Ministry::kAnswers && contingency_.attention == Attention::kPassword);
    const Attention attention = is_locked_out && backlog.unannounced
                                    ? Attention::kPassword
                                    : lifecycle::deadline_attention(contingency_.period, backlog, txn_.now);
    if (attention == contingency_.attention) return;
    contingency_.attention = attention;
    store::save_contingency(txn_.db, contingency_);
    // Each document takes the warning as its own, and so tells the webhooks.
    store::wake_backlog(txn_.db, contingency_.id, txn_.now);
    txn_.expect_work(txn_.now);
  }

  Plan announce_some(const Standing& standing) {
    for (const store::BacklogGroup& group : standing.groups) {
      if (!group.event_id.empty() || progress_.failed_establishments.contains(group.establishment)) continue;
      if (progress_.ministry == Ministry::kSilent || progress_.ministry == Ministry::kRefusesLogin) break;
      // After a failure, an event is not signed and stored only to meet the same silence.
      return job_.attempts > 0 && progress_.ministry == Ministry::kUnknown ? probe() : announce(group.establishment);
    }
    return try_later();
  }

  Plan announce(const std::string& establishment) {
    const lifecycle::Period& period = contingency_.period;
    const std::vector<store::Document> documents =
        store::unlisted_documents(txn_.db, contingency_.id, establishment, lifecycle::kDocumentsPerEvent);
    fiscal::ContingencyReport report{.environment = std::string(txn_.tenant.credential.environment()),
                                     .event_code = new_uuid(txn_.services.random),
                                     .establishment = establishment,
                                     .deferral = {period.cause, period.reason},
                                     .from = period.started_at,
                                     .to = *period.ended_at,
                                     .now = txn_.now};
    for (const store::Document& document : documents) {
      report.from = std::min(report.from, document.summary.issued_at);
      report.to = std::max(report.to, document.summary.issued_at);
      report.documents.push_back({document.type, document.generation_code});
    }
    const std::string payload = fiscal::render_contingency(txn_.tenant.issuer, report);
    const store::Signed content{payload, txn_.tenant.signer->sign(payload)};
    store::insert_contingency_event(
        txn_.db, {report.event_code, contingency_.id, establishment, std::ssize(documents), txn_.now}, content,
        documents);
    txn_.lease(job_);
    return {Plan::Action::kAnnounce,
            establishment,
            {"", fiscal::kContingencyVersion, report.event_code, signing::compact_jws(payload, content.signature)}};
  }

  Plan probe() {
    txn_.lease(job_);
    return {Plan::Action::kProbe};
  }

  Plan try_later() {
    ++job_.attempts;
    const Services& services = txn_.services;
    txn_.schedule(job_,
                  txn_.now + lifecycle::backoff(job_.attempts, services.settings.retry_max, services.random.next()));
    return {};
  }

  Plan watch_deadlines() {
    job_.attempts = 0;
    txn_.schedule(job_, txn_.now + kDeadlineCheckInterval);
    return {};
  }

  Transaction& txn_;
  const Progress& progress_;
  store::Contingency contingency_;
  store::Job job_;
};

}  // namespace

Plan plan_next(Transaction& txn, const std::string& contingency_id, const Progress& progress) {
  if (store::is_leased_to_another(txn.db, contingency_id, txn.services.node, txn.now)) return {};
  return Planner(txn, contingency_id, progress).next();
}

void store_event_reply(Transaction& txn, const std::string& event_id, const lifecycle::Reply& reply) {
  store::ContingencyEvent event = store::find_contingency_event(txn.db, event_id).value();
  const EventStatus status = lifecycle::event_status_after(reply);
  // Another node may have settled it meanwhile. Only a seal overrules that.
  const bool is_open = event.status == EventStatus::kSending || event.status == EventStatus::kDoubtful;
  if (!is_open && status != EventStatus::kAccepted) return;
  event.seal = reply.seal;
  event.mh = reply.message;
  settle_event(txn, std::move(event), status);
}

}  // namespace sudte::engine
