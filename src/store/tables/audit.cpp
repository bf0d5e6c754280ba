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
  // Each filter that has an index is spelled as an equality, so that the index is used.
  const bool by_object = !filter.object_id.empty();
  const std::string_view order = by_object ? "a.serial + 0" : "a.serial";
  return {
      db.all(
          concat("SELECT a.created_at, a.action, a.source, k.id, a.object_id, a.detail, a.serial, k.label "
                 "FROM audit a LEFT JOIN api_keys k ON k.id = a.actor WHERE a.scope = $1 AND ",
                 by_object ? "a.object_id = $2" : "$2 = ''", " AND ",
                 by_object || filter.actor.empty() ? "$3 IN ('', a.actor)" : "a.actor = $3",
                 filter.leaves_out_account ? " AND a.action NOT LIKE 'account.%' AND a.action NOT LIKE 'store.%'" : "",
                 " AND $4 IN ('', a.action) AND a.created_at >= $5 AND a.created_at < $6 AND ", order,
                 " < $7 ORDER BY ", order, " DESC LIMIT $8"),
          {scope, filter.object_id, filter.actor, filter.action, filter.from, filter.before, page.before, page.rows()},
          read_audit_entry),
      page};
}

}  // namespace sudte::store
