#pragma once

#include <vector>

#include "engine/accounts/key_limits.hpp"
#include "engine/accounts/tenants.hpp"
#include "engine/refusal.hpp"
#include "engine/services.hpp"
#include "fiscal/sale.hpp"
#include "lifecycle/step.hpp"

// The earlier documents that a sale refers to.
namespace sudte::engine {

// A caller's JSON, and whether it asked that a warning be a refusal.
struct Submission {
  const Json& body;
  bool is_strict = false;
  KeyLimits limits;
};

// The documents that a sale mentions, as they stand.
class Originals {
 public:
  // `superseded` is the document that the sale corrects or replaces, and so does not add to.
  Originals(store::Connection& db, store::ScopeId scope, const std::vector<std::string>& references,
            const DocumentId& superseded, const KeyLimits& limits);

  // It points into this.
  fiscal::SaleContext context(const Services& services, const Tenant& tenant, bool is_strict) const;

  // Also refuses a note or a return on a document that is on its way to being invalidated.
  [[nodiscard]] Refusable<fiscal::Draft> admitted(fiscal::Checked<fiscal::Draft> draft) const;

 private:
  std::vector<store::Document> documents_;
  std::vector<fiscal::Original> originals_;
  std::vector<fiscal::Figures> settlements_;
};

fiscal::Original as_original(store::Connection& db, const store::Document& document, const DocumentId& superseded = {});

// Checks and totals a sale against its originals. `corrected` is the document that it corrects, if any.
[[nodiscard]] Refusable<fiscal::Draft> draft_of(const Services& services, const Tenant& tenant, store::Connection& db,
                                                const Submission& sale, const store::Document* corrected = nullptr);
// Likewise for a sale with no fiscal::references() and nothing saved, which needs no store.
[[nodiscard]] Refusable<fiscal::Draft> draft_of(const Services& services, const Tenant& tenant, const Submission& sale);

// The notes and returns that count against a document: all that are sealed, or may yet be.
std::vector<store::Document> live_adjustments(store::Connection& db, const DocumentId& original_id);

lifecycle::Hold hold_for_originals(store::Connection& db, const store::Document& document);

}  // namespace sudte::engine
