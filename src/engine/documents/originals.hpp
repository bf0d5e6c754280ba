#pragma once

#include <vector>

#include "engine/transaction.hpp"
#include "fiscal/sale.hpp"
#include "lifecycle/step.hpp"

// The earlier documents that a sale refers to.
namespace sudte::engine {

// Checks and totals a sale against its originals, as they stand. `corrected` is the document that it corrects, if any.
[[nodiscard]] Refusable<fiscal::Draft> draft_of(const Services& services, const Tenant& tenant, store::Connection& db,
                                                const Json& sale, const store::Document* corrected = nullptr);
// Likewise for a sale with no fiscal::references(), which needs no store.
[[nodiscard]] Refusable<fiscal::Draft> draft_of(const Services& services, const Tenant& tenant, const Json& sale);

// The notes and returns that count against a document: all that are sealed, or may yet be.
std::vector<store::Document> live_adjustments(store::Connection& db, const DocumentId& original_id);

lifecycle::Hold hold_for_originals(store::Connection& db, const store::Document& document);

}  // namespace sudte::engine
