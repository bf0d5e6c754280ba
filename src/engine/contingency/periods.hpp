#pragma once

#include "engine/transaction.hpp"
#include "store/tables/contingencies.hpp"

// How a contingency begins and ends.
namespace sudte::engine {

store::Job contingency_job(store::ScopeId scope, const ContingencyId& contingency_id);

// The latest moment at which the store shows that MH was not down, whichever node saw it.
Instant last_sign_of_ministry(Transaction& txn);

// MH's retry policy is spent. Does nothing if a period is open for all establishments.
void begin_outage(Transaction& txn, lifecycle::Period period);
// MH has answered a send. Does nothing unless an outage is open.
void end_outage(Transaction& txn);
void end_period(Transaction& txn, store::Contingency& contingency, bool is_requested = false);

Task<Refusable<store::Contingency>> declare_contingency(Engine& engine, const KeyClaim& claim, const Json& body);
// Ending one that has ended changes nothing.
Task<Refusable<store::Contingency>> end_contingency(Engine& engine, const KeyClaim& claim, const ContingencyId& id);

}  // namespace sudte::engine
