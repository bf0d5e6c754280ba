#include "engine/documents/stored_figures.hpp"

#include <stdexcept>

#include "store/sql/packing.hpp"
#include "store/tables/revisions.hpp"

namespace sudte::engine {

fiscal::Figures figures_of(std::string_view payload) {
  auto figures = fiscal::figures_of(store::parse_stored(payload));
  if (!figures) throw std::runtime_error(figures.error().message);
  return std::move(*figures);
}

fiscal::Figures figures_of(store::Connection& db, const store::Document& document) {
  return figures_of(store::signed_revision(db, document).payload);
}

}  // namespace sudte::engine
