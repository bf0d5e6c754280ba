#include "store/tables/scope_facts.hpp"

#include "base/text.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kScopeFacts = "facts";
constexpr std::string_view kSelectFacts =
    "SELECT (SELECT numbering FROM accounts WHERE id = s.account_id), restored_year, restored_at, "
    "(SELECT COUNT(*) FROM contingencies WHERE scope = s.id AND ended_at IS NULL), "
    "(SELECT COUNT(*) FROM shared_faults WHERE scope = s.id), (SELECT COUNT(*) FROM webhooks WHERE scope = s.id), "
    "(SELECT MAX(month) FROM months WHERE scope = s.id AND closed_at IS NOT NULL), "
    "(SELECT COUNT(suspended_at) FROM accounts WHERE id = s.account_id), s.id FROM scopes s WHERE ";

ScopeFacts read_facts(Row& row) {
  return {{row.small_integer(), row.skip_null() ? std::nullopt : std::optional(row.small_integer()),
           row.optional_instant()},
          row.flag(),
          row.flag(),
          row.flag(),
          row.text(),
          row.flag()};
}

void remember_facts_of_group(Connection& db) {
  db.visit(concat(kSelectFacts, "s.id = ANY($1::bigint[])"), {db.scopes_to_read_together()}, [&](Row& row) {
    ScopeFacts facts = read_facts(row);
    db.remembered<ScopeFacts>(row.scope(), kScopeFacts, [&] { return std::move(facts); });
  });
}

}  // namespace

ScopeFacts facts_of(Connection& db, ScopeId scope) {
  if (!db.scopes_to_read_together().empty() && !db.remembers(scope, kScopeFacts)) remember_facts_of_group(db);
  return db.remembered<ScopeFacts>(scope, kScopeFacts, [&] {
    // With no such scope, the flags still leave the question to their own tables.
    return db.one(concat(kSelectFacts, "s.id = $1"), {scope}, read_facts).value_or(ScopeFacts{{}, true, true, true});
  });
}

void forget_facts(Connection& db, ScopeId scope) { db.forget(scope, kScopeFacts); }

}  // namespace sudte::store
