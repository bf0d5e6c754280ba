#include "store/tables/months.hpp"

#include "base/text.hpp"
#include "store/tables/scope_facts.hpp"

namespace sudte::store {

bool is_month_closed(Connection& db, ScopeId scope, std::string_view month) {
  if (month > facts_of(db, scope).last_closed_month) return false;
  return db.number("SELECT COUNT(closed_at) FROM months WHERE scope = $1 AND month = $2", {scope, month}) > 0;
}

std::string first_open_month(Connection& db, ScopeId scope, std::string_view from) {
  std::string month(from);
  while (is_month_closed(db, scope, month)) {
    month = month_text(parse_date(concat(month, "-01")).value() + std::chrono::months(1));
  }
  return month;
}

}  // namespace sudte::store
