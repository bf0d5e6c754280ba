#include "store/tables/shared_faults.hpp"

#include "base/text.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/document_json.hpp"
#include "store/tables/scope_facts.hpp"

namespace sudte::store {

std::vector<lifecycle::SharedFault> shared_faults(Connection& db, ScopeId scope) {
  if (!facts_of(db, scope).has_shared_fault) return {};
  return db.all(
      "SELECT type, outcome, mh, failures, next_test_at, tester, is_testing FROM shared_faults "
      "WHERE scope = $1 ORDER BY type",
      {scope}, [](Row& row) {
        return lifecycle::SharedFault{row.as<TypeCode>(),
                                      named(lifecycle::kOutcomeName, row.text()),
                                      decode_message(parse_stored(row.text())),
                                      row.small_integer(),
                                      row.instant(),
                                      row.as<DocumentId>(),
                                      row.flag()};
      });
}

void save_shared_fault(Connection& db, ScopeId scope, const lifecycle::SharedFault& fault) {
  db.execute(
      "INSERT INTO shared_faults (scope, type, outcome, mh, failures, next_test_at, tester, is_testing) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (scope, type) DO UPDATE SET outcome = $3, mh = $4, "
      "failures = $5, next_test_at = $6, tester = $7, is_testing = $8",
      {scope, fault.type, lifecycle::kOutcomeName(fault.outcome), encode(fault.message).dump(), fault.failures,
       fault.next_test_at, fault.tester, fault.is_testing});
  forget_facts(db, scope);
}

void delete_shared_fault(Connection& db, ScopeId scope, const TypeCode& type, Instant now) {
  const Job job = shared_fault_job(scope, type);
  db.execute("DELETE FROM shared_faults WHERE scope = $1 AND type = $2", {scope, type});
  delete_job(db, job.subject);
  wake_waiting(db, job.subject, now);
}

Job shared_fault_job(ScopeId scope, const TypeCode& type) {
  const std::string lane = lane_name(JobKind::kSharedFault, scope);
  return {.subject = concat(lane, "/", type), .scope = scope, .lane = lane, .detail = std::string(type)};
}

}  // namespace sudte::store
