#include "engine/documents/sale.hpp"

#include <algorithm>

#include "engine/documents/changes.hpp"
#include "engine/documents/invalidation.hpp"
#include "lifecycle/sale.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

std::vector<lifecycle::State> states_of(const std::vector<store::Document>& documents) {
  std::vector<lifecycle::State> states;
  states.reserve(documents.size());
  for (const store::Document& document : documents) states.push_back(document.state);
  return states;
}

store::Document applied(Transaction& txn, const std::vector<store::Document>& sale,
                        const lifecycle::SaleChange& change) {
  using Kind = lifecycle::SaleChange::Kind;
  const store::Document& document = sale[change.index];
  const store::Document& kept = sale[change.kept];
  if (change.kind == Kind::kFinishReissue) return invalidate_reissued(txn, document, kept);
  if (change.kind == Kind::kInvalidate) {
    store::append_to_timeline(txn.db, document.id, txn.now, "late_seal", Json::object({{"kept_id", kept.id}}));
    return invalidate_duplicate(txn, document, kept.id, kept.generation_code);
  }
  if (document.state.is_late() && document.state.attention == lifecycle::Attention::kNone) {
    store::append_to_timeline(txn.db, document.id, txn.now, "late_seal", Json::object({{"kept_id", nullptr}}));
  }
  if (change.kind == Kind::kReinstate)
    store::append_to_timeline(txn.db, document.id, txn.now, "reinstatement", Json::object());
  return save_state(txn, document, change.state);
}

}  // namespace

void reconcile_sale(Transaction& txn, const store::Document& document) {
  const lifecycle::State& state = document.state;
  const bool is_alone = state.is_first_of_sale && state.live && !state.invalidation;
  if (is_alone || lifecycle::is_pending(state.status)) return;
  std::vector<store::Document> sale = store::documents_of_sale(txn.db, document);
  while (const auto change = lifecycle::next_change(states_of(sale))) sale[change->index] = applied(txn, sale, *change);
}

std::optional<store::Document> duplicate_of(Transaction& txn, const store::Document& document) {
  const std::vector<store::Document> sale = store::documents_of_sale(txn.db, document);
  const auto own = std::ranges::find(sale, document.id, &store::Document::id);
  const auto duplicate = lifecycle::duplicate_of(states_of(sale), static_cast<size_t>(own - sale.begin()));
  return duplicate ? std::optional(sale[*duplicate]) : std::nullopt;
}

}  // namespace sudte::engine
