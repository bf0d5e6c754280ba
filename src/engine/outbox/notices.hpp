#pragma once

#include "engine/transaction.hpp"
#include "lifecycle/notice.hpp"

namespace sudte::engine {

// Records the event, and queues its webhooks and its mail, in the transaction that changes the document: none of
// them can be lost, or tell of a change that was undone.
void notify(Transaction& txn, const store::Document& document, lifecycle::Notice notice);

}  // namespace sudte::engine
