#pragma once

#include "books/day.hpp"
#include "store/tables/day_documents.hpp"

namespace sudte::engine {

// It reads the payload of each document of the day, one at a time.
books::Day count_day(store::Connection& db, store::ScopeId scope, const store::TillDay& till_day);

}  // namespace sudte::engine
