#include "store/upkeep/condition.hpp"

namespace sudte::store {

std::vector<std::string> structural_damage(Connection& db) {
  if (db.dialect() != Dialect::kSqlite) return {};
  std::vector<std::string> findings = db.all("PRAGMA integrity_check(10)", {}, &Row::text);
  std::erase(findings, "ok");
  for (std::string& finding : findings) finding.erase(0, finding.rfind('\n') + 1);  // A heading may come first.
  return findings;
}

void keep_in_one_file(Connection& sqlite) { sqlite.execute("PRAGMA journal_mode = DELETE", {}); }

void empty_log(Connection& sqlite) { sqlite.number("PRAGMA wal_checkpoint(TRUNCATE)", {}); }

int64_t size_in_bytes(Connection& db) {
  return db.number(db.dialect() == Dialect::kSqlite
                       ? "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                       : "SELECT pg_database_size(current_database())",
                   {});
}

int64_t running_nodes(Connection& db, Instant now) {
  return db.number("SELECT COUNT(*) FROM nodes WHERE alive_until > $1", {now});
}

Durability durability_of(Connection& postgres) {
  return postgres
      .one(
          "SELECT (current_setting('fsync') = 'on')::int, (current_setting('full_page_writes') = 'on')::int, "
          "(SELECT COUNT(*) FROM pg_stat_replication), (current_setting('synchronous_standby_names') <> '' "
          "AND current_setting('synchronous_commit') IN ('on', 'remote_apply'))::int",
          {}, [](Row& row) { return Durability{row.flag(), row.flag(), row.integer(), row.flag()}; })
      .value();
}

}  // namespace sudte::store
