#pragma once

#include <optional>
#include <set>

#include "engine/transaction.hpp"
#include "hacienda/ministry.hpp"
#include "store/tables/contingencies.hpp"

// Signing a period's events, and storing what MH makes of them.
namespace sudte::engine {

// An establishment, and a batch of its documents: see lifecycle::batch_of().
using EventSubject = std::pair<std::string, std::string>;

struct SignedEvent {
  EventSubject subject;
  int revision = 1;
  hacienda::SignedMessage signed_message;
};

// Stores an event for the oldest documents that none lists, as about to be sent. Nothing if all that are left are
// among `skipped`.
std::optional<SignedEvent> sign_next_event(Transaction& txn, const store::Contingency& contingency,
                                           const lifecycle::PeriodRecords& records,
                                           const std::set<EventSubject>& skipped);

void store_event_reply(Transaction& txn, const SignedEvent& sent, const lifecycle::Reply& reply);

}  // namespace sudte::engine
