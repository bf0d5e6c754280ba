#pragma once

#include "fiscal/figures.hpp"
#include "store/tables/document.hpp"

namespace sudte::engine {

// Both throw if the payload cannot be read, so that nothing goes on with a wrong amount.
fiscal::Figures figures_of(std::string_view payload);
// Of its current revision.
fiscal::Figures figures_of(store::Connection& db, const store::Document& document);

}  // namespace sudte::engine
