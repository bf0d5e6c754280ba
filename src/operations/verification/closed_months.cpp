#include "operations/verification/closed_months.hpp"

#include "store/tables/months.hpp"

namespace sudte::operations {

Flaws flaws_of_closed_month(store::Connection& db, store::ScopeId scope, const std::string& month) {
  const auto filing = store::month_record(db, scope, month).filing;
  if (!filing) return {};  // It is being closed.
  std::string digest;
  for (int64_t part = 0; part < filing->parts; ++part) {
    digest = store::next_digest(digest, store::filed_part(db, scope, month, filing->id, part));
  }
  if (store::next_digest(digest, filing->statement.dump()) == filing->digest) return {};
  return {"its rows or its return are not those that it was closed with"};
}

}  // namespace sudte::operations
