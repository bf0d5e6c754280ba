#include "store/tables/audit.hpp"

#include "base/text.hpp"
#include "store/tables/document_json.hpp"

namespace sudte::store {
namespace {

AuditEntry read_audit_entry(Row& row) {
  AuditEntry entry{row.instant(), row.text(), {named(kSourceName, row.text()), row.as<ApiKeyId>()}, row.text()};
  if (const std::string detail = row.text(); !detail.empty()) entry.detail = parse_stored(detail);
  entry.serial = row.integer();
  entry.label = row.text();
  return entry;
}

// Each is spelled so that its index can be used, and mentions its parameter in any case.
std::string audit_conditions(const AuditFilter& filter) {
  const bool by_object = !filter.object_id.empty();
  const bool is_source = kSourceName.parse(filter.actor).value_or(Actor::Source::kSudte) >= Actor::Source::kApi;
  const bool by_actor = !by_object && !filter.actor.empty() && !is_source;
  const bool by_action = !by_object && !filter.action.empty() && filter.action != "document.issue";
  return concat(by_object ? "a.object_id = $2" : "$2 = ''", " AND ",
                by_actor ? "a.actor = $3" : "$3 IN ('', a.actor, a.source)", " AND ",
                by_action ? "a.action = $4 AND a.action <> 'document.issue'" : "$4 IN ('', a.action)",
                filter.leaves_out_account ? " AND a.action NOT LIKE 'account.%' AND a.action NOT LIKE 'store.%'" : "");
}

// The first and the last serial of the filter's time. A clock that was set back leaves others between them.
std::pair<int64_t, int64_t> serials_in_time(Connection& db, ScopeId scope, const AuditFilter& filter) {
  if (filter.from == Instant() && filter.before == Instant::max()) return {0, std::numeric_limits<int64_t>::max()};
  return *db.one(
      "SELECT MIN(serial + 0), MAX(serial + 0) FROM audit WHERE scope = $1 AND created_at >= $2 AND created_at < $3",
      {scope, filter.from, filter.before}, [](Row& row) { return std::pair{row.integer(), row.integer()}; });
}

}  // namespace

void insert_audit_entry(Connection& db, ScopeId scope, const AuditEntry& entry) {
  const std::string_view source = kSourceName(entry.actor.source);
  db.execute(
      "INSERT INTO audit (scope, created_at, action, source, actor, object_id, detail) VALUES ($1, $2, $3, $4, $5, $6, "
      "$7)",
      {scope, entry.at, entry.action, source, entry.actor.key_id.empty() ? source : entry.actor.key_id, entry.object_id,
       entry.detail.is_null() ? std::string() : entry.detail.dump()});
}

Page<AuditEntry> list_audit(Connection& db, ScopeId scope, const AuditFilter& filter, const PageRequest& page) {
  const auto [first, last] = serials_in_time(db, scope, filter);
  const std::string_view serial = filter.object_id.empty() ? "a.serial" : "a.serial + 0";
  return {db.all(concat("SELECT a.created_at, a.action, a.source, k.id, a.object_id, a.detail, a.serial, k.label "
                        "FROM audit a LEFT JOIN api_keys k ON k.id = a.actor WHERE a.scope = $1 AND ",
                        audit_conditions(filter), " AND a.created_at + 0 >= $5 AND a.created_at + 0 < $6 AND ", serial,
                        " BETWEEN $7 AND $8 ORDER BY ", serial, " DESC LIMIT $9"),
                 {scope, filter.object_id, filter.actor, filter.action, filter.from, filter.before, first,
                  std::min(last, page.before - 1), page.rows()},
                 read_audit_entry),
          page};
}

}  // namespace sudte::store
