#include "store/tables/health.hpp"

#include <map>

#include "base/text.hpp"
#include "store/tables/documents.hpp"

namespace sudte::store {
namespace {

// The indexes of documents that these use leave out the sealed ones, so each costs what its scope has of trouble.
// $1 is the year.
std::string select_health(std::string_view tail) {
  constexpr std::string_view kUnsealed = "FROM documents WHERE scope = s.id AND status <> 'accepted' AND status";
  return concat(
      "SELECT s.account_id, s.environment, (SELECT COUNT(*) ", kUnsealed, " IN ", kPendingStatuses, "), ",
      "(SELECT COUNT(*) ", kUnsealed,
      " = 'rejected' AND released = ''), "
      "(SELECT COUNT(*) FROM documents WHERE scope = s.id AND needs_attention = 1 AND status || '' <> 'rejected') + "
      "(SELECT COUNT(*) FROM contingencies WHERE scope = s.id AND attention <> ''), "
      "(SELECT 1 ",
      kUnsealed,
      " IN ('error', 'contingency') LIMIT 1), "
      "(SELECT COUNT(*) FROM contingencies WHERE scope = s.id AND ended_at IS NULL), "
      "(SELECT COUNT(*) FROM shared_faults WHERE scope = s.id) + "
      "CASE WHEN s.restored_year >= $1 AND NOT EXISTS (SELECT 1 FROM sequences WHERE scope = s.id AND year = $1 AND "
      "confirmed = 1) THEN 1 ELSE 0 END, NULLIF(s.certificate_expires_at, 0) "
      "FROM scopes s ",
      tail);
}

std::map<AccountId, std::vector<Health>> read_health(Connection& db, std::string_view tail, Params params) {
  std::map<AccountId, std::vector<Health>> health;
  db.visit(select_health(tail), params, [&](Row& row) {
    std::vector<Health>& of_account = health[row.as<AccountId>()];
    of_account.push_back({named(kEnvironmentName, row.text()), row.integer(), row.integer(), row.integer(), row.flag(),
                          row.flag(), row.flag(), row.optional_instant()});
  });
  return health;
}

}  // namespace

std::vector<Health> health_of(Connection& db, const AccountId& account_id, Instant now) {
  return read_health(db, "WHERE s.account_id = $2 ORDER BY s.id", {local_year(now), account_id})[account_id];
}

std::vector<AccountLine> account_lines(Connection& db, bool with_health, Instant now) {
  std::vector<AccountLine> lines =
      db.all("SELECT id, search_text, suspended_at FROM accounts ORDER BY id DESC", {},
             [](Row& row) { return AccountLine{row.as<AccountId>(), row.text(), row.optional_instant().has_value()}; });
  if (!with_health) return lines;
  auto health = read_health(db, "", {local_year(now)});
  for (AccountLine& line : lines) line.health = std::move(health[line.id]);
  return lines;
}

}  // namespace sudte::store
