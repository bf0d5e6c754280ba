#include "lifecycle/recovery.hpp"

#include <algorithm>

namespace sudte::lifecycle {
namespace {

using Ministry = RecoveryRun::Ministry;
using Next = RecoveryStep::Action;

constexpr int kFailuresOfATrial = 3;
// In an outage every trial document fails, and each leaves a send to be asked about. Yet one that MH never answers must
// not keep the period open for ever.
constexpr int kFailuresOfATrialInAnOutage = 15;

// MH may take sends while its queries fail. So in a long outage, one run in so many sends with no probe.
constexpr int kRunsPerUnprobedSend = 15;
constexpr std::chrono::minutes kLongOutage{15};

bool skips_the_probe(const Recovery& recovery) {
  return recovery.run.ministry == Ministry::kUnknown && (recovery.failed_runs + 1) % kRunsPerUnprobedSend == 0 &&
         recovery.now >= recovery.period.started_at + kLongOutage;
}

const State* pending_trial_document(const Recovery& recovery, const DocumentId& id) {
  const auto found = recovery.trial_documents.find(id);
  return found != recovery.trial_documents.end() && is_pending(found->second.status) ? &found->second : nullptr;
}

bool has_failed_enough(const Recovery& recovery, const DocumentId& trial_id) {
  const State* trial_document = pending_trial_document(recovery, trial_id);
  const int most = recovery.period.ended_at ? kFailuresOfATrial : kFailuresOfATrialInAnOutage;
  return trial_document == nullptr || trial_document->failures >= most;
}

// It fails, but not by silence, as when it waits for a rejected original. So it will never show anything of MH.
bool is_stuck(const Recovery& recovery, const DocumentId& trial_id) {
  const State* trial_document = pending_trial_document(recovery, trial_id);
  return trial_document != nullptr && trial_document->failures >= kFailuresOfATrial && !trial_document->silent_since;
}

bool has_unlisted(const Recovery& recovery) {
  const auto is_unlisted = [](const BacklogGroup& group) { return group.event_id.empty(); };
  return !recovery.run.has_nothing_to_announce && std::ranges::any_of(recovery.records.groups, is_unlisted);
}

// The newest event that has pending documents.
const ContingencyEvent* trial_event(const Recovery& recovery) {
  const ContingencyEvent* trial = nullptr;
  for (const BacklogGroup& group : recovery.records.groups) {
    const ContingencyEvent* event = recovery.records.event_of(group);
    if (event && (!trial || event > trial)) trial = event;
  }
  return trial;
}

std::optional<RecoveryStep> tidy_up(const Recovery& recovery) {
  for (const ContingencyEvent& event : recovery.records.events) {
    // Its transmitter is gone, and with it the answer.
    if (event.status == EventStatus::kSending) return RecoveryStep{Next::kDoubtEvent, &event};
  }
  for (const BacklogGroup& group : recovery.records.groups) {
    const ContingencyEvent* event = recovery.records.event_of(group);
    if (!event || event->status == EventStatus::kAccepted) continue;
    // A document that was rejected when its event failed has since been corrected.
    if (event->status != EventStatus::kDoubtful) return RecoveryStep{Next::kUnlistDocuments, event};
    if (recovery.period.ended_at && has_failed_enough(recovery, event->trial_document) &&
        !recovery.run.given_a_trial.contains(event->id)) {
      return RecoveryStep{Next::kChooseTrialDocument, event};
    }
  }
  return std::nullopt;
}

// Whether an open period ends with no answer to a send: MH refuses something, or there is no send to try.
bool ends_untried(const Recovery& recovery) {
  const RecoveryRun& run = recovery.run;
  if (run.ministry == Ministry::kRefusesLogin || run.has_rejected_event) return true;
  if (run.ministry != Ministry::kAnswers) return false;
  if (const ContingencyEvent* trial = trial_event(recovery)) return is_stuck(recovery, trial->trial_document);
  if (!recovery.records.groups.empty()) return false;
  if (recovery.has_undeferred) return is_stuck(recovery, recovery.period.trial_document);
  const State* trial_document = pending_trial_document(recovery, recovery.period.trial_document);
  return trial_document == nullptr || trial_document->silent_sends == 0;
}

Attention attention_of(const Recovery& recovery) {
  const Backlog backlog = recovery.period.ended_at ? recovery.records.backlog() : Backlog();
  const Ministry ministry = recovery.run.ministry;
  const bool is_locked_out = ministry == Ministry::kRefusesLogin ||
                             (ministry != Ministry::kAnswers && recovery.attention == Attention::kPassword);
  if (is_locked_out && backlog.unannounced) return Attention::kPassword;
  return deadline_attention(recovery.period, backlog, recovery.now);
}

RecoveryStep during_outage(const Recovery& recovery) {
  const RecoveryRun& run = recovery.run;
  if (run.ministry != Ministry::kAnswers && !skips_the_probe(recovery)) {
    return {run.ministry == Ministry::kUnknown ? Next::kProbe : Next::kTryLater};
  }
  const ContingencyEvent* trial = trial_event(recovery);
  const bool is_untried = trial != nullptr && trial->trial_document.empty();
  const bool needs_trial_document = trial == nullptr || has_failed_enough(recovery, trial->trial_document);
  if (needs_trial_document && !is_untried && !run.has_announced && has_unlisted(recovery)) return {Next::kAnnounce};
  if (trial && needs_trial_document && !run.given_a_trial.contains(trial->id))
    return {Next::kChooseTrialDocument, trial};
  if (trial == nullptr && recovery.has_undeferred && has_failed_enough(recovery, recovery.period.trial_document) &&
      !run.given_a_trial.contains({})) {
    return {Next::kChooseTrialDocument};
  }
  return {Next::kTryLater};
}

RecoveryStep after_outage(const Recovery& recovery) {
  if (!recovery.records.backlog().unannounced) {
    return {recovery.records.groups.empty() ? Next::kFinish : Next::kWatchDeadlines};
  }
  const Ministry ministry = recovery.run.ministry;
  if (!has_unlisted(recovery) || ministry == Ministry::kSilent || ministry == Ministry::kRefusesLogin) {
    return {Next::kTryLater};
  }
  // After a failure, an event is not signed and stored only to meet the same silence.
  const bool probes = recovery.failed_runs > 0 && ministry == Ministry::kUnknown && !skips_the_probe(recovery);
  return {probes ? Next::kProbe : Next::kAnnounce};
}

}  // namespace

void RecoveryRun::note_probe(const Reply& reply) {
  ministry = reply.outcome == Outcome::kLoginRefused ? Ministry::kRefusesLogin : Ministry::kAnswers;
  if (reply.outcome == Outcome::kSilence) ministry = Ministry::kSilent;
}

void RecoveryRun::note_event(const Reply& reply) {
  note_probe(reply);
  has_announced = true;
  has_rejected_event |= event_status_after(reply) == EventStatus::kRejected;
}

RecoveryStep next_step(const Recovery& recovery) {
  const Period& period = recovery.period;
  if (const auto step = tidy_up(recovery)) return *step;
  if (!period.ended_at && !period.declared && ends_untried(recovery)) return {Next::kEndPeriod};
  if (const Attention attention = attention_of(recovery); attention != recovery.attention) {
    return {.action = Next::kRaiseAttention, .attention = attention};
  }
  if (period.ended_at) return after_outage(recovery);
  return period.declared ? RecoveryStep{Next::kWatchDeadlines} : during_outage(recovery);
}

}  // namespace sudte::lifecycle
