#pragma once

#include "engine/refusal.hpp"
#include "fiscal/sale.hpp"
#include "store/sql/connection.hpp"
#include "store/tables/place.hpp"

namespace sudte::engine {

// What an API key may not do to a sale, beyond the routes that its role lacks. By default, nothing.
struct KeyLimits {
  // A document of another place does not exist for the key.
  std::optional<store::Document> find(store::Connection& db, store::ScopeId scope, const DocumentId& id) const;

  [[nodiscard]] Refusable<void> check_place(std::string_view establishment, std::string_view point_of_sale) const;
  [[nodiscard]] Refusable<void> check(const fiscal::Draft& draft) const;
  // Correcting or replacing a document of a sale that has a sealed one leads to an invalidation.
  [[nodiscard]] Refusable<void> check_amendment(store::Connection& db, const store::Document& document) const;
  // A generation code is on the customer's paper, so it may be known. The document that has it stays out of reach.
  [[nodiscard]] Refusable<void> check_references(store::Connection& db, store::ScopeId scope, const Json& sale) const;

  store::Place place;
  bool only_sells = false;  // It gives no money back, and replaces nothing that is sealed.
  std::optional<Instant> expires_at;
};

}  // namespace sudte::engine
