#pragma once

#include "engine/transaction.hpp"
#include "store/tables/contingencies.hpp"

// A document that was signed before a contingency becomes a contingency document, if no byte of it can have left.
namespace sudte::engine {

// Nothing unless that is the document's case now.
std::optional<store::Contingency> period_to_join(Transaction& txn, const store::Document& document);

// Signs and stores it as its next revision, under the same code and number. `first_signature` is for a current revision
// that has none. Nothing if the document has changed since it was read.
std::optional<store::Document> defer(Transaction& txn, const store::Document& document,
                                     const store::Contingency& contingency, const std::string& first_signature);

}  // namespace sudte::engine
