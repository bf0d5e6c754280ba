#pragma once

#include <optional>

#include "engine/transaction.hpp"

// What one document's fate means for the others of its sale. See lifecycle/sale.hpp.
namespace sudte::engine {

// Call it once the document has been stored with a seal, a verdict on its invalidation, or as no longer live.
void reconcile_sale(Transaction& txn, const store::Document& document);

// Another document of its sale that is valid beside it, or may come to be.
std::optional<store::Document> duplicate_of(Transaction& txn, const store::Document& document);

}  // namespace sudte::engine
