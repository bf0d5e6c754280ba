#include "store/tables/nodes.hpp"

#include "base/text.hpp"
#include "store/tables/jobs.hpp"

namespace sudte::store {

void keep_alive(Connection& db, std::string_view node, Instant until) {
  db.execute("INSERT INTO nodes (id, alive_until) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET alive_until = $2",
             {node, until});
}

bool is_alive(Connection& db, std::string_view node, Instant now) {
  return db.number("SELECT 1 FROM nodes WHERE id = $1 AND alive_until > $2", {node, now}) == 1;
}

void cap_heartbeats(Connection& db, Instant at_most_until) {
  db.execute(concat("UPDATE nodes SET alive_until = $1 WHERE id IN (SELECT id FROM nodes WHERE alive_until > $1",
                    db.skip_locked(), ")"),
             {at_most_until});
}

size_t remove_dead_nodes(Connection& db, Instant now) {
  const std::vector<std::string> dead =
      db.all(concat("SELECT id FROM nodes WHERE alive_until <= $1", db.skip_locked()), {now}, &Row::text);
  for (const std::string& node : dead) {
    release_jobs(db, node, now);
    db.execute("DELETE FROM nodes WHERE id = $1", {node});
  }
  return dead.size();
}

}  // namespace sudte::store
