#pragma once

#include <map>
#include <set>
#include <string>

#include "lifecycle/contingency.hpp"
#include "lifecycle/state.hpp"

// How a contingency ends and is reported: what its job does next.
//
// Only a send shows that MH takes sends. So once a query works, an open period sends an event, and then one of that
// event's documents, its trial document. An answer to any send ends the period.
namespace sudte::lifecycle {

// What one run of the job has learnt and done.
struct RecoveryRun {
  enum class Ministry { kUnknown, kAnswers, kRefusesLogin, kSilent };

  void note_probe(const Reply& reply);
  void note_event(const Reply& reply);

  Ministry ministry = Ministry::kUnknown;
  bool has_announced = false;
  bool has_rejected_event = false;
  bool has_nothing_to_announce = false;  // Each batch that is left has failed in this run, and waits for the next.
  std::set<GenerationCode>
      given_a_trial;  // The events that it has given a trial document. An empty code is the period.
};

struct Recovery {
  Period period;
  Attention attention = Attention::kNone;
  PeriodRecords records;
  bool has_undeferred = false;                  // Documents of the types that only wait for the period's end.
  std::map<DocumentId, State> trial_documents;  // By id: those that the period and its events name.
  int failed_runs = 0;
  RecoveryRun run;
  Instant now;
};

struct RecoveryStep {
  enum class Action {
    // Changes to the records. Make one, and ask again.
    kDoubtEvent,
    kUnlistDocuments,
    kChooseTrialDocument,  // Of the event, or with none, of the period.
    kEndPeriod,
    kRaiseAttention,
    // Calls to MH.
    kProbe,
    kAnnounce,
    // Ends of the run.
    kTryLater,
    kWatchDeadlines,
    kFinish,
  };

  Action action{};
  const ContingencyEvent* event = nullptr;
  Attention attention = Attention::kNone;
};

RecoveryStep next_step(const Recovery& recovery);

}  // namespace sudte::lifecycle
