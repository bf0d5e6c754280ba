#pragma once

#include "engine/transaction.hpp"
#include "lifecycle/step.hpp"
#include "store/tables/backlog.hpp"

// What ties the documents of a contingency to its events.
namespace sudte::engine {

lifecycle::PeriodRecords records_of(store::Connection& db, const ContingencyId& contingency_id);

// Holds a document back until its period has ended and, if it is a contingency document, until MH has its event.
// True if it may go only because it is a trial document.
bool hold_for_contingency(Transaction& txn, const store::Document& document, lifecycle::StepContext& context);

// Draws what a change to a contingency document says of its event. `reply` is the one that caused it, if any.
void follow_deferred(Transaction& txn, const store::Document& before, const store::Document& after,
                     const lifecycle::Reply* reply);

// Stores what became of an event, and frees its documents: to be sent, or to be listed in another.
void set_event_status(Transaction& txn, store::ContingencyEvent event, lifecycle::EventStatus status);

}  // namespace sudte::engine
