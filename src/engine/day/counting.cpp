#include "engine/day/counting.hpp"

#include <algorithm>
#include <set>

#include "engine/documents/stored_figures.hpp"
#include "fiscal/declared.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/revisions.hpp"

namespace sudte::engine {
namespace {

// Whether money moved for it. A second seal of one sale moved none.
bool was_charged(const lifecycle::State& state) {
  const bool is_duplicate = state.is_late() || (state.invalidation && state.invalidation->automatic);
  return (lifecycle::is_pending(state.status) || lifecycle::is_sealed(state.status)) && !is_duplicate;
}

class DayCounter {
 public:
  DayCounter(store::Connection& db, store::ScopeId scope, const store::TillDay& till_day)
      : db_(db),
        scope_(scope),
        till_day_(till_day),
        day_{till_day.date, till_day.establishment, till_day.point_of_sale} {}

  books::Day count() && {
    std::vector<DocumentId> adjustments;
    store::visit_plain_documents(db_, scope_, till_day_, [&](store::PlainDocument plain) {
      if (fiscal::current(plain.type).abilities.relating.adjusts) {
        adjustments.push_back(std::move(plain.id));
      } else {
        day_.add(own_takings(plain), false);
      }
    });
    for (const DocumentId& id : adjustments) add(load(id));
    for (const DocumentId& id : store::other_documents(db_, scope_, till_day_)) add(load(id));
    undo_earlier_documents();
    return std::move(day_);
  }

 private:
  static std::string date_of(const store::Document& document) { return local_date_text(document.summary.issued_at); }

  static books::Takings own_takings(const store::PlainDocument& plain) {
    if (fiscal::current(plain.type).role.kind != fiscal::BookRole::Kind::kSale) return {plain.type, false, plain.total};
    return {plain.type, true, plain.total, fiscal::payments_of(store::parse_stored(plain.payload), plain.total)};
  }

  store::Document load(const DocumentId& id) { return store::find_document(db_, scope_, id).value(); }

  // A note or a return states no means of payment, so it takes those of its originals.
  books::Takings takings_of(const store::Document& document) {
    const fiscal::DocumentType& type = fiscal::current(document.type);
    const Decimal total = document.summary.total;
    std::string payload = store::signed_revision(db_, document).payload;
    if (!type.abilities.relating.adjusts) return own_takings({document.id, document.type, total, std::move(payload)});

    using enum fiscal::BookRole::Annex;
    const fiscal::Figures figures = figures_of(payload);
    const auto annex = fiscal::annex_of(figures);
    if (annex != kTaxpayers && annex != kConsumers) return {document.type, false, total};
    fiscal::Payments means;
    for (const store::Document& original : store::originals_of(db_, document)) {
      const Json paid = store::parse_stored(store::signed_revision(db_, original).payload);
      for (const auto& [code, amount] : fiscal::payments_of(paid, original.summary.total)) means[code] += amount;
    }
    if (means.empty()) means = fiscal::payments_of(figures.members, total);
    const Decimal moved = type.role.with_sign(total);
    return {document.type, true, moved, fiscal::shared_out(moved, means)};
  }

  // The day on which it was replaced or invalidated, whichever came first. Empty if it stands. An invalidation that
  // waits for MH counts, since the money has been given back.
  std::string undone_on(const store::Document& document) {
    const lifecycle::State& state = document.state;
    std::set<std::string> days;
    if (state.invalidating() || state.status == lifecycle::Status::kInvalidated) {
      days.insert(local_date_text(state.invalidation->asked_at.value_or(document.summary.issued_at)));
    }
    for (DocumentId next = state.replaced_by; !next.empty();) {
      const store::Document successor = load(next);
      if (was_charged(successor.state)) days.insert(date_of(successor));
      next = was_charged(successor.state) ? DocumentId() : successor.state.replaced_by;
    }
    return days.empty() ? "" : std::max(*days.begin(), date_of(document));
  }

  void add(const store::Document& document) {
    const lifecycle::State& state = document.state;
    const bool is_rejected = state.status == lifecycle::Status::kRejected && state.live;
    if (is_rejected || lifecycle::is_pending(state.status)) {
      day_.add_unsealed({document.printed_number(), document.summary.total}, is_rejected);
    }
    if (was_charged(state)) day_.add(takings_of(document), undone_on(document) == day_.date);
  }

  void undo_earlier_documents() {
    std::set<DocumentId> seen;
    for (const DocumentId& id : store::perhaps_undone_on(db_, scope_, day_.date)) {
      store::Document document = load(id);
      while (!was_charged(document.state) && !document.replaces.empty()) document = load(document.replaces);
      const bool is_here = (day_.establishment.empty() || day_.establishment == document.establishment) &&
                           (day_.point_of_sale.empty() || day_.point_of_sale == document.point_of_sale);
      if (!is_here || !was_charged(document.state) || !seen.insert(document.id).second) continue;
      if (date_of(document) < day_.date && undone_on(document) == day_.date) day_.undo(takings_of(document));
    }
  }

  store::Connection& db_;
  store::ScopeId scope_;
  const store::TillDay& till_day_;
  books::Day day_;
};

}  // namespace

books::Day count_day(store::Connection& db, store::ScopeId scope, const store::TillDay& till_day) {
  return DayCounter(db, scope, till_day).count();
}

}  // namespace sudte::engine
