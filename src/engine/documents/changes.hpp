#pragma once

#include "engine/transaction.hpp"
#include "lifecycle/step.hpp"

// How a change to a document is stored, with all that must follow from it.
namespace sudte::engine {

// Stores `after`, with its notices, unless the stored document is no longer at the version of `before`.
[[nodiscard]] bool try_save(Transaction& txn, const store::Document& before, const store::Document& after);
// For a document that this transaction has read. Gives its next version.
store::Document save_state(Transaction& txn, const store::Document& document, lifecycle::State state);
// The document in that state, as its next version. Nothing is stored.
store::Document next_version(Transaction& txn, store::Document document, lifecycle::State state);

// Its job, in the lane of the documents that a caller may be waiting for.
store::Job job_of(const store::Document& document);

void record_call(Transaction& txn, const store::Document& document, lifecycle::Action action);
void record_reply(Transaction& txn, const store::Document& document, lifecycle::Action action,
                  const lifecycle::Reply& reply);

// Inserts a document that is not stored yet, as its first step has left it.
void save_new(Transaction& txn, const store::Document& issued, const store::Document& after);

}  // namespace sudte::engine
