#include "engine/batches/sale_history.hpp"

#include "fiscal/comparison.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/revisions.hpp"

namespace sudte::engine {

SaleHistory::SaleHistory(store::Connection& db, store::ScopeId scope, const Json& said) : db_(db), said_(said) {
  const std::string& id = said["external_id"].text();
  earlier_ = store::earlier_sales(db, scope, id);
  const auto standing = [](const store::Document& each) { return std::pair(each.state.live, each.state.is_valid()); };
  const std::string_view id_space = fiscal::current(TypeCode(said["type"].text())).abilities.id_space;
  for (store::Document& namesake : store::with_external_id(db, scope, id, id_space)) {
    if (!document_ || standing(namesake) >= standing(*document_)) document_ = std::move(namesake);
  }
  // Its type may have changed to one whose ids are apart.
  if (!document_ && earlier_.settled) document_ = store::find_document(db, scope, earlier_.settled->document_id);
}

// What MH rejected may have been mended in a saved customer, which the rows do not show.
bool SaleHistory::is_repeated() const {
  return document_ && earlier_.settled && !is_rejected() && said_by(*earlier_.settled) == said_;
}

SaleHistory::Verdict SaleHistory::verdict(const fiscal::Draft& draft) const {
  if (!document_) return Verdict::kNew;
  if (is_repeated()) return Verdict::kExisting;
  const store::Document& document = *document_;
  const bool has_its_date =
      said_["issued_at"].is_null() || local_date(draft.issued_at) == local_date(document.summary.issued_at);
  if (has_its_date && draft.establishment == document.establishment && draft.point_of_sale == document.point_of_sale &&
      fiscal::has_same_content(draft, store::parse_stored(store::signed_revision(db_, document).payload))) {
    return Verdict::kExisting;
  }
  if (is_rejected()) return Verdict::kReplaces;
  const lifecycle::State& state = document.state;
  return state.live || state.is_valid() || !state.replaced_by.empty() ? Verdict::kChanged : Verdict::kAgain;
}

Json said_by(const store::BatchSale& sale) { return store::parse_stored(store::unpack(sale.said)); }

}  // namespace sudte::engine
