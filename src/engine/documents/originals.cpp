#include "engine/documents/originals.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/documents/stored_figures.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/revisions.hpp"

namespace sudte::engine {
namespace {

using lifecycle::Status;

fiscal::Original::Status status_as_original(Status status) {
  using enum fiscal::Original::Status;
  if (lifecycle::is_pending(status)) return kPending;
  if (status == Status::kAccepted) return kSealed;
  return status == Status::kInvalidated ? kInvalidated : kRefused;
}

// `superseded` is a rejected document that the sale takes the place of, and so does not add to.
fiscal::Original as_original(store::Connection& db, const store::Document& document, const DocumentId& superseded) {
  fiscal::Original original{document.id, status_as_original(document.state.status), document.state.sealed_at,
                            figures_of(db, document)};
  for (const store::Document& adjustment : live_adjustments(db, document.id)) {
    if (adjustment.id != superseded || adjustment.state.status != Status::kRejected) {
      original.adjustments.push_back(figures_of(db, adjustment));
    }
  }
  return original;
}

Refusable<fiscal::Draft> checked_sale(const Json& sale, const fiscal::SaleContext& context) {
  auto draft = fiscal::read_sale(sale, context);
  if (!draft) return invalid(std::move(draft.error()));
  return std::move(*draft);
}

}  // namespace

Refusable<fiscal::Draft> draft_of(const Services& services, const Tenant& tenant, store::Connection& db,
                                  const Json& sale, const store::Document* corrected) {
  const DocumentId superseded = corrected ? corrected->id : DocumentId(std::string(trimmed(sale["replaces"].text())));
  std::vector<store::Document> mentioned;
  std::vector<fiscal::Original> originals;
  for (const std::string& reference : fiscal::references(sale)) {
    const auto code = GenerationCode::parse(reference);
    auto document = code ? store::find_by_generation_code(db, tenant.scope, *code)
                         : store::find_document(db, tenant.scope, DocumentId(reference));
    if (!document || std::ranges::count(mentioned, document->id, &store::Document::id) > 0) continue;
    originals.push_back(as_original(db, *document, superseded));
    mentioned.push_back(std::move(*document));
  }

  fiscal::SaleContext context{tenant.issuer, services.catalogs, services.clock.now(), originals};
  if (corrected) context.corrected = {corrected->establishment, corrected->point_of_sale, corrected->summary.issued_at};
  auto draft = checked_sale(sale, context);
  if (!draft) return draft;
  for (const store::Document& original : mentioned) {
    if (original.state.invalidating() && std::ranges::count(draft->links, fiscal::Link{original.id, true}) > 0) {
      return wrong_status("El documento relacionado tiene una invalidación pendiente y no admite ajustes.", original);
    }
  }
  return draft;
}

Refusable<fiscal::Draft> draft_of(const Services& services, const Tenant& tenant, const Json& sale) {
  return checked_sale(sale, {tenant.issuer, services.catalogs, services.clock.now()});
}

std::vector<store::Document> live_adjustments(store::Connection& db, const DocumentId& original_id) {
  std::vector<store::Document> adjustments = store::adjustments_of(db, original_id);
  // One that was replaced still stands at MH, until it is invalidated.
  std::erase_if(adjustments,
                [](const store::Document& each) { return !each.state.live && each.state.status != Status::kAccepted; });
  return adjustments;
}

lifecycle::Hold hold_for_originals(store::Connection& db, const store::Document& document) {
  using enum lifecycle::Hold;
  lifecycle::Hold hold = kNone;
  for (const store::Document& original : store::originals_of(db, document)) {
    const lifecycle::State& state = original.state;
    // A note would stand in the way of a late seal's invalidation.
    if (lifecycle::is_sealed(state.status) && !state.is_late()) continue;
    if (!state.live) return kOriginalLost;
    hold = std::max(hold, lifecycle::is_pending(state.status) ? kOriginalPending : kOriginalRejected);
  }
  return hold;
}

}  // namespace sudte::engine
