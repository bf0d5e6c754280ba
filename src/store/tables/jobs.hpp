#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/enum_names.hpp"
#include "store/sql/connection.hpp"

namespace sudte::store {

enum class JobKind {
  kDocument,  // One that a caller may be waiting for.
  kBacklog,   // One that has waited already, and must not delay the others.
  kContingency,
  kWebhook,
  kMail,
  kSharedFault,
  kCertification,
  kBatch,
};
inline constexpr auto kJobKindName =
    enum_names<JobKind>("document", "backlog", "contingency", "webhook", "mail", "fault", "certification", "batch");

// A queue with a bound of its own, such as one scope's backlog or one endpoint's webhooks.
std::string lane_name(JobKind kind, std::string_view whose);
std::string lane_name(JobKind kind, ScopeId scope);
JobKind kind_of_lane(std::string_view lane);

struct Job {
  std::string subject;  // The id of what it works on.
  ScopeId scope{};
  std::string lane;
  int attempts = 0;
  std::string detail;
};

// With no owner and no time, it waits to be woken. With an owner, the time is the end of that node's lease.
void save_job(Connection& db, const Job& job, std::optional<Instant> due_at, Instant now, std::string_view owner = {});
// Makes it due now, unless a node is running it. Creates it if need be.
void wake_job(Connection& db, const Job& job, Instant now);
// Likewise, the jobs of the documents that refer to this one. False if there are none.
bool wake_dependents(Connection& db, const DocumentId& original_id, Instant now);
// Of the jobs that wait to be woken and have that detail: makes all due; gives the next in a circle, or nothing.
void wake_waiting(Connection& db, std::string_view detail, Instant now);
std::optional<std::string> next_waiting(Connection& db, std::string_view detail, std::string_view after_subject);
// A node is running it, or it is due.
bool is_under_way(Connection& db, std::string_view subject, Instant now);
void delete_job(Connection& db, std::string_view subject);
std::optional<Job> find_job(Connection& db, std::string_view subject);
bool is_leased_to_another(Connection& db, std::string_view subject, std::string_view node, Instant now);

struct LaneHead {
  std::string lane;
  Instant due_at;
};

// When each lane next has work. It reads one row a lane.
std::vector<LaneHead> lane_heads(Connection& db);
// Leases the jobs that have been due longest.
std::vector<Job> claim_jobs(Connection& db, std::string_view lane, int64_t limit, std::string_view node, Instant now,
                            Instant lease_end);
// Makes a node's jobs due now.
void release_jobs(Connection& db, std::string_view node, Instant now);
// For the only node, as it starts: no lease is real, and no wait for MH need be finished.
void restart_jobs(Connection& db, Instant now);

// A wait that began after the present shows that the clock was set back. Both read every job.
bool has_waits_from_after(Connection& db, Instant instant);
// They begin again now, and keep their length.
void restart_waits_from_after(Connection& db, Instant now);

struct LaneDepth {
  std::string lane;
  ScopeId scope{};
  int64_t jobs = 0;
};

std::vector<LaneDepth> lane_depths(Connection& db);

}  // namespace sudte::store
