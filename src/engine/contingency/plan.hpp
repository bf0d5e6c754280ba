#pragma once

#include <set>

#include "engine/transaction.hpp"
#include "hacienda/ministry.hpp"

// What the job of a contingency does next. Each decision is committed before it is acted on.
namespace sudte::engine {

// What this run of the job has learnt.
struct Progress {
  enum class Ministry { kUnknown, kAnswers, kRefusesLogin, kSilent };

  Ministry ministry = Ministry::kUnknown;
  std::set<std::string> failed_establishments;  // Their next event waits for the next run.
};

struct Plan {
  enum class Action { kProbe, kAnnounce, kRest };

  Action action = Action::kRest;
  std::string establishment;
  hacienda::Parcel event;
};

Plan plan_next(Transaction& txn, const std::string& contingency_id, const Progress& progress);

void store_event_reply(Transaction& txn, const std::string& event_id, const lifecycle::Reply& reply);

}  // namespace sudte::engine
