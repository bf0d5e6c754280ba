#include "store/tables/scope_facts.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kScopeFacts = "facts";

ScopeFacts read_facts(Row& row) {
  return {{row.small_integer(), row.skip_null() ? std::nullopt : std::optional(row.small_integer()),
           row.optional_instant()},
          row.flag(),
          row.flag(),
          row.flag()};
}

}  // namespace

ScopeFacts facts_of(Connection& db, ScopeId scope) {
  return db.remembered<ScopeFacts>(scope, kScopeFacts, [&] {
    return db
        .one(
            "SELECT (SELECT numbering FROM accounts WHERE id = s.account_id), restored_year, restored_at, "
            "(SELECT COUNT(*) FROM contingencies WHERE scope = $1 AND ended_at IS NULL), "
            "(SELECT COUNT(*) FROM shared_faults WHERE scope = $1), (SELECT COUNT(*) FROM webhooks WHERE scope = $1) "
            "FROM scopes s WHERE id = $1",
            {scope}, read_facts)
        // With no such scope, the flags still leave the question to their own tables.
        .value_or(ScopeFacts{{}, true, true, true});
  });
}

void forget_facts(Connection& db, ScopeId scope) { db.forget(scope, kScopeFacts); }

}  // namespace sudte::store
