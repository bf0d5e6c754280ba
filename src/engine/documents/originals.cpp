#include "engine/documents/originals.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "engine/documents/stored_figures.hpp"
#include "engine/saved/directory.hpp"
#include "fiscal/importing/old_originals.hpp"
#include "fiscal/types.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/revisions.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

using lifecycle::Status;

fiscal::Original::Status status_as_original(Status status) {
  using enum fiscal::Original::Status;
  if (lifecycle::is_pending(status)) return kPending;
  if (status == Status::kAccepted) return kSealed;
  return status == Status::kInvalidated ? kInvalidated : kRefused;
}

// One that was replaced still stands at MH, until it is invalidated.
std::vector<store::Document> live_referrers(store::Connection& db, const DocumentId& original_id, bool adjusting) {
  std::vector<store::Document> referrers = store::referrers_of(db, original_id, adjusting);
  std::erase_if(referrers,
                [](const store::Document& each) { return !each.state.live && each.state.status != Status::kAccepted; });
  return referrers;
}

// A sealed credit note or return counts until it is invalidated, since MH holds the ceiling too.
bool is_left_out(const store::Document& referrer, const DocumentId& superseded) {
  return referrer.id == superseded &&
         (referrer.state.status == Status::kRejected || !fiscal::current(referrer.type).abilities.relating.capped);
}

std::optional<store::Document> find_mentioned(store::Connection& db, store::ScopeId scope, std::string_view reference) {
  return reference.empty() ? std::nullopt : store::find_document(db, scope, DocumentId(std::string(reference)));
}

}  // namespace

fiscal::Original as_original(store::Connection& db, const store::Document& document, const DocumentId& superseded) {
  const bool is_void = document.state.status == Status::kInvalidated;
  fiscal::Original original{
      .id = document.id,
      .status = status_as_original(document.state.status),
      .sealed_at = document.state.sealed_at,
      .invalidated_at = is_void ? store::last_in_timeline(db, document.id, "invalidation") : std::nullopt,
      .establishment = document.establishment,
      .point_of_sale = document.point_of_sale,
      .metadata = document.summary.metadata,
      .figures = figures_of(db, document),
      .terms = fiscal::entry_terms_from_stored(document.summary.entry_terms)};
  fiscal::update_customer_codes(original.figures, fiscal::Catalogs::builtin());
  for (const store::Document& adjustment : live_adjustments(db, document.id)) {
    if (is_left_out(adjustment, superseded)) continue;
    original.adjustments.push_back(
        {figures_of(db, adjustment), fiscal::entry_terms_from_stored(adjustment.summary.entry_terms)});
  }
  return original;
}

Originals::Originals(store::Connection& db, store::ScopeId scope, const std::vector<std::string>& references,
                     const DocumentId& superseded, const KeyLimits& limits) {
  std::set<DocumentId> settlements;
  for (const std::string& reference : references) {
    auto document = find_mentioned(db, scope, reference);
    if (!document || !limits.place.includes(*document) ||
        std::ranges::count(documents_, document->id, &store::Document::id) > 0)
      continue;
    originals_.push_back(as_original(db, *document, superseded));
    for (const store::Document& referrer : live_referrers(db, document->id, false)) {
      if (!fiscal::current(referrer.type).abilities.settles || is_left_out(referrer, superseded)) continue;
      if (settlements.insert(referrer.id).second) settlements_.push_back(figures_of(db, referrer));
    }
    documents_.push_back(std::move(*document));
  }
}

fiscal::SaleContext Originals::context(const Services& services, const Tenant& tenant, bool is_strict) const {
  return {.issuer = tenant.issuer,
          .catalogs = services.catalogs,
          .now = services.clock.now(),
          .originals = originals_,
          .settlements = settlements_,
          .is_strict = is_strict};
}

Refusable<fiscal::Draft> Originals::admitted(fiscal::Checked<fiscal::Draft> draft) const {
  if (!draft) return invalid(std::move(draft.error()));
  for (const store::Document& original : documents_) {
    if (std::ranges::count(draft->links, fiscal::Link{original.id, true}) == 0) continue;
    if (original.state.invalidating()) {
      return wrong_status("El documento relacionado tiene una invalidación pendiente y no admite ajustes.", original);
    }
    if (original.state.reissued) {
      return wrong_status(concat("El documento relacionado se está reemplazando por ", original.state.replaced_by,
                                 ". Ajuste ese cuando tenga sello o, si fue rechazado, descártelo antes."),
                          original);
    }
  }
  return std::move(*draft);
}

Refusable<fiscal::Draft> draft_of(const Services& services, const Tenant& tenant, store::Connection& db,
                                  const Submission& sale, const store::Document* corrected) {
  if (auto allowed = sale.limits.check_references(db, tenant.scope, sale.body); !allowed) return fail(allowed.error());
  std::vector<std::string> references = fiscal::references(sale.body);
  if (corrected) references.push_back(corrected->replaces.text());
  const auto superseded =
      corrected ? std::optional(*corrected) : find_mentioned(db, tenant.scope, trimmed(sale.body["replaces"].text()));
  const Originals originals(db, tenant.scope, references, superseded ? superseded->id : DocumentId(), sale.limits);
  fiscal::SaleContext context = originals.context(services, tenant, sale.is_strict);
  if (corrected)
    context.corrected = {corrected->establishment, corrected->point_of_sale, corrected->summary.issued_at,
                         corrected->replaces};
  return with_saved(db, tenant.scope, sale.body).and_then([&](const Json& whole) {
    return originals.admitted(fiscal::read_sale(whole, context));
  });
}

Refusable<fiscal::Draft> draft_of(const Services& services, const Tenant& tenant, const Submission& sale) {
  auto draft = fiscal::read_sale(sale.body, {.issuer = tenant.issuer,
                                             .catalogs = services.catalogs,
                                             .now = services.clock.now(),
                                             .is_strict = sale.is_strict});
  if (!draft) return invalid(std::move(draft.error()));
  return std::move(*draft);
}

std::vector<store::Document> live_adjustments(store::Connection& db, const DocumentId& original_id) {
  return live_referrers(db, original_id, true);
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
