#pragma once

#include "engine/transaction.hpp"
#include "lifecycle/step.hpp"
#include "store/tables/backlog.hpp"

// What ties the documents of a contingency to its events.
namespace sudte::engine {

// A period's events, and its documents that still lack a verdict.
struct Standing {
  static Standing of(store::Connection& db, const std::string& contingency_id);

  // Null for a group that no event lists.
  const store::ContingencyEvent* event_of(const store::BacklogGroup& group) const;
  lifecycle::Backlog backlog() const;

  std::vector<store::ContingencyEvent> events;
  std::vector<store::BacklogGroup> groups;
};

// Holds a document back until its period has ended and, if it is a contingency document, until MH has its event.
void weigh_contingency(Transaction& txn, const store::Document& document, lifecycle::Circumstances& around);

// Draws what a change to a contingency document says of its event. `reply` is the one that caused it, if any.
void follow_deferred(Transaction& txn, const store::Document& before, const store::Document& after,
                     const lifecycle::Reply* reply);

// Stores what became of an event, and frees its documents: to be sent, or to be listed in another.
void settle_event(Transaction& txn, store::ContingencyEvent event, lifecycle::EventStatus status);

}  // namespace sudte::engine
