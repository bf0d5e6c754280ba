#pragma once

#include <string>
#include <string_view>

#include "store/sql/connection.hpp"

// Months are written YYYY-MM.
namespace sudte::store {

// Within a write, it takes no query for a month after the last closed one, which is where sales are.
bool is_month_closed(Connection& db, ScopeId scope, std::string_view month);
// `from` itself, or the first month after it that is not closed.
std::string first_open_month(Connection& db, ScopeId scope, std::string_view from);

}  // namespace sudte::store
