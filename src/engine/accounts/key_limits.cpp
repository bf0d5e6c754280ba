#include "engine/accounts/key_limits.hpp"

#include <algorithm>
#include "base/text.hpp"
#include "fiscal/types.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {

std::optional<store::Document> KeyLimits::find(store::Connection& db, store::ScopeId scope,
                                               const DocumentId& id) const {
  auto document = store::find_document(db, scope, id);
  if (document && !place.includes(*document)) document.reset();
  return document;
}

Refusable<void> KeyLimits::check_place(std::string_view establishment, std::string_view point_of_sale) const {
  if (place.includes(establishment, point_of_sale)) return {};
  return forbidden(concat("Esta clave solo emite en ", place.name(), "."));
}

Refusable<void> KeyLimits::check(const fiscal::Draft& draft) const {
  if (only_sells && draft.type->role.subtracts) {
    return forbidden("Una clave de caja no emite notas de crédito ni devoluciones.");
  }
  return check_place(draft.establishment, draft.point_of_sale);
}

Refusable<void> KeyLimits::check_amendment(store::Connection& db, const store::Document& document) const {
  const auto is_valid = [](const store::Document& each) { return each.state.is_valid(); };
  if (!only_sells || std::ranges::none_of(store::documents_of_sale(db, document), is_valid)) return {};
  return forbidden(
      "Una clave de caja no cambia una venta que ya tiene un documento sellado, pues habría que invalidarlo.");
}

Refusable<void> KeyLimits::check_references(store::Connection& db, store::ScopeId scope, const Json& sale) const {
  if (place.is_whole_account()) return {};
  for (const std::string& reference : fiscal::references(sale)) {
    const auto document = store::find_by_generation_code(db, scope, GenerationCode(reference));
    if (document && !place.includes(*document)) return forbidden("Esta clave no puede referirse a ese documento.");
  }
  return {};
}

}  // namespace sudte::engine
