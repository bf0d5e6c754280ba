#include "store/tables/jobs.hpp"

#include "base/text.hpp"

namespace sudte::store {
namespace {

Job read_job(Row& row) { return {row.text(), row.scope(), row.text(), row.small_integer(), row.text()}; }

}  // namespace

std::string lane_name(JobKind kind, std::string_view whose) { return concat(kJobKindName(kind), "/", whose); }

std::string lane_name(JobKind kind, ScopeId scope) {
  return lane_name(kind, std::to_string(static_cast<int64_t>(scope)));
}

JobKind kind_of_lane(std::string_view lane) { return named(kJobKindName, lane.substr(0, lane.find('/'))); }

void save_job(Connection& db, const Job& job, std::optional<Instant> due_at, Instant now, std::string_view owner) {
  db.execute(
      "INSERT INTO jobs (subject, scope, lane, attempts, detail, due_at, owner, waits_since) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8) "
      "ON CONFLICT (subject) DO UPDATE SET lane = $3, attempts = $4, detail = $5, due_at = $6, owner = $7, "
      "waits_since = $8",
      {job.subject, job.scope, job.lane, job.attempts, job.detail, due_at, or_null(owner), now});
}

void wake_job(Connection& db, const Job& job, Instant now) {
  db.execute(
      "INSERT INTO jobs (subject, scope, lane, attempts, detail, due_at, waits_since) "
      "VALUES ($1, $2, $3, $4, $5, $6, $6) "
      "ON CONFLICT (subject) DO UPDATE SET due_at = $6, waits_since = $6 WHERE jobs.owner IS NULL",
      {job.subject, job.scope, job.lane, job.attempts, job.detail, now});
}

bool wake_dependents(Connection& db, const DocumentId& original_id, Instant now) {
  if (db.finds_none("SELECT 1 FROM links WHERE original_id = $1 LIMIT 1", {original_id})) return false;
  for (const std::string& id :
       db.all("SELECT document_id FROM links WHERE original_id = $1", {original_id}, &Row::text)) {
    db.execute("UPDATE jobs SET due_at = $2, waits_since = $2 WHERE subject = $1 AND owner IS NULL", {id, now});
  }
  return true;
}

void wake_waiting(Connection& db, std::string_view detail, Instant now) {
  db.execute("UPDATE jobs SET due_at = $2, waits_since = $2 WHERE detail = $1 AND due_at IS NULL", {detail, now});
}

std::optional<std::string> next_waiting(Connection& db, std::string_view detail, std::string_view after_subject) {
  const auto next =
      db.one("SELECT subject FROM jobs WHERE detail = $1 AND due_at IS NULL AND subject > $2 ORDER BY subject LIMIT 1",
             {detail, after_subject}, &Row::text);
  return next || after_subject.empty() ? next : next_waiting(db, detail, "");
}

bool is_under_way(Connection& db, std::string_view subject, Instant now) {
  return db.number("SELECT 1 FROM jobs WHERE subject = $1 AND (owner IS NOT NULL OR due_at <= $2)", {subject, now}) ==
         1;
}

void delete_job(Connection& db, std::string_view subject) {
  db.execute("DELETE FROM jobs WHERE subject = $1", {subject});
}

std::optional<Job> find_job(Connection& db, std::string_view subject) {
  return db.one("SELECT subject, scope, lane, attempts, detail FROM jobs WHERE subject = $1", {subject}, read_job);
}

bool is_leased_to_another(Connection& db, std::string_view subject, std::string_view node, Instant now) {
  return db.number("SELECT 1 FROM jobs WHERE subject = $1 AND owner <> $2 AND due_at > $3", {subject, node, now}) == 1;
}

std::vector<LaneHead> lane_heads(Connection& db) {
  return db.all(
      "WITH RECURSIVE lanes (name) AS (SELECT MIN(lane) FROM jobs WHERE due_at IS NOT NULL UNION ALL "
      "SELECT (SELECT MIN(lane) FROM jobs WHERE due_at IS NOT NULL AND lane > name) FROM lanes WHERE name IS NOT NULL) "
      "SELECT name, (SELECT MIN(due_at) FROM jobs WHERE lane = name AND due_at IS NOT NULL) FROM lanes "
      "WHERE name IS NOT NULL",
      {}, [](Row& row) { return LaneHead{row.text(), row.instant()}; });
}

std::vector<Job> claim_jobs(Connection& db, std::string_view lane, int64_t limit, std::string_view node, Instant now,
                            Instant lease_end) {
  std::vector<Job> jobs = db.all(concat("SELECT subject, scope, lane, attempts, detail FROM jobs "
                                        "WHERE lane = $1 AND due_at <= $2 ORDER BY due_at LIMIT $3",
                                        db.skip_locked()),
                                 {lane, now, limit}, read_job);
  for (const Job& job : jobs) {
    db.execute("UPDATE jobs SET owner = $2, due_at = $3, waits_since = $4 WHERE subject = $1",
               {job.subject, node, lease_end, now});
  }
  return jobs;
}

void release_jobs(Connection& db, std::string_view node, Instant now) {
  db.execute(concat("UPDATE jobs SET owner = NULL, due_at = $2, waits_since = $2 WHERE subject IN "
                    "(SELECT subject FROM jobs WHERE owner = $1",
                    db.skip_locked(), ")"),
             {node, now});
}

void restart_jobs(Connection& db, Instant now) {
  db.execute(
      "UPDATE jobs SET owner = NULL, due_at = $1, waits_since = $1 WHERE owner IS NOT NULL "
      "OR (due_at > $1 AND lane NOT LIKE 'webhook/%' AND lane NOT LIKE 'mail/%')",
      {now});
}

bool has_waits_from_after(Connection& db, Instant instant) {
  return db.number("SELECT 1 FROM jobs WHERE waits_since > $1 AND due_at + 0 IS NOT NULL LIMIT 1", {instant}) == 1;
}

void restart_waits_from_after(Connection& db, Instant now) {
  db.execute(concat("UPDATE jobs SET due_at = due_at - waits_since + $1, waits_since = $1 WHERE subject IN "
                    "(SELECT subject FROM jobs WHERE waits_since > $1",
                    db.skip_locked(), ")"),
             {now});
}

std::vector<LaneDepth> lane_depths(Connection& db) {
  return db.all("SELECT lane, scope, COUNT(*) FROM jobs GROUP BY lane, scope", {},
                [](Row& row) { return LaneDepth{row.text(), row.scope(), row.integer()}; });
}

}  // namespace sudte::store
