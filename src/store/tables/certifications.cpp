#include "store/tables/certifications.hpp"

#include "store/tables/document_json.hpp"

namespace sudte::store {

std::optional<Certification> find_certification(Connection& db, ScopeId scope) {
  return db.one("SELECT plan, status, done, started_at, advanced_at, reason FROM certifications WHERE scope = $1",
                {scope}, [](Row& row) {
                  return Certification{parse_stored(row.text()),
                                       named(kCertificationStatusName, row.text()),
                                       row.integer(),
                                       row.instant(),
                                       row.instant(),
                                       row.text()};
                });
}

void save_certification(Connection& db, ScopeId scope, const Certification& certification) {
  db.execute(
      "INSERT INTO certifications (scope, plan, status, done, started_at, advanced_at, reason) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (scope) DO UPDATE SET plan = $2, status = $3, done = $4, "
      "started_at = $5, advanced_at = $6, reason = $7",
      {scope, certification.plan.dump(), kCertificationStatusName(certification.status), certification.done,
       certification.started_at, certification.advanced_at, certification.reason});
}

}  // namespace sudte::store
