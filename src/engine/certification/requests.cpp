#include "engine/certification/requests.hpp"

#include "base/text.hpp"
#include "engine/certification/certifier.hpp"
#include "engine/certification/plan.hpp"
#include "engine/engine.hpp"
#include "store/tables/contingencies.hpp"

namespace sudte::engine {
namespace {

Refusable<Administered> find_test_environment(store::Connection& db, const Target& target) {
  if (target.environment == store::Environment::kProduction) {
    return forbidden("La certificación se hace en el ambiente de pruebas, con una clave de ese ambiente.");
  }
  return find_target(db, {target.account, store::Environment::kTest});
}

// What would stop the run at its first document that names a given party.
fiscal::Faults faults_of_parties(Transaction& txn, const fiscal::Issuer& issuer, const CertificationPlan& plan) {
  constexpr std::string_view kInSale = "/customer";
  const Samples samples(plan.issuer_has_nrc);
  fiscal::FaultLog log;
  for (const std::string& wanted : plan.types) {
    const std::string original = samples.original_type_of(wanted);
    const std::string& type = original.empty() ? wanted : original;
    const auto draft =
        fiscal::read_sale(samples.sale(type, plan.parties, 1, txn.now), {issuer, txn.services.catalogs, txn.now});
    for (const fiscal::Fault& fault : draft ? fiscal::Faults() : draft.error()) {
      if (fault.pointer.starts_with(kInSale))
        log.add(concat("/", samples.party_of(type), fault.pointer.substr(kInSale.size())), fault.detail);
    }
  }
  return log.take();
}

Answered save_and_wake(Transaction& txn, const store::Scope& scope, const store::Certification& record, int status) {
  store::save_certification(txn.db, scope.id, record);
  txn.wake(certification_job(scope.id));
  return {scope.account_id.text(), view_of(record), status};
}

}  // namespace

Task<Refusable<Answered>> start_certification(Engine& engine, const KeyClaim& claim, const Target& target,
                                              const Json& body) {
  return transact(engine, claim, [&](Transaction& txn) -> Refusable<Answered> {
    const auto found = find_test_environment(txn.db, target);
    if (!found) return fail(found.error());
    const fiscal::Issuer issuer = found->issuer();
    const auto plan = CertificationPlan::read(body, !issuer.nrc.empty());
    if (!plan) return invalid(plan.error());
    if (auto faults = faults_of_parties(txn, issuer, *plan); !faults.empty()) return invalid(std::move(faults));
    const store::Scope& scope = found->scopes.front();
    take_scope(txn, scope);
    for (const store::Contingency& open : store::open_contingencies(txn.db, scope.id)) {
      if (open.period.reason == kCertificationReason) continue;
      return wrong_status(
          concat("La contingencia ", open.id, " está abierta, y nada llegaría a Hacienda. Intente cuando termine."));
    }
    return save_and_wake(txn, scope, {.plan = plan->to_stored(), .started_at = txn.now, .advanced_at = txn.now}, 202);
  });
}

Task<Refusable<Answered>> stop_certification(Engine& engine, const KeyClaim& claim, const Target& target) {
  return transact(engine, claim, [&](Transaction& txn) -> Refusable<Answered> {
    const auto found = find_test_environment(txn.db, target);
    if (!found) return fail(found.error());
    const store::Scope& scope = found->scopes.front();
    take_scope(txn, scope);
    auto record = store::find_certification(txn.db, scope.id);
    if (!record || record->status != store::Certification::Status::kRunning)
      return Answered{scope.account_id.text(), view_of(record)};
    record->status = store::Certification::Status::kStopped;
    record->reason = "Se detuvo a petición. Al iniciarla de nuevo, sigue desde aquí.";
    return save_and_wake(txn, scope, *record, 200);
  });
}

Task<Refusable<Json>> load_certification(Engine& engine, const Target& target) {
  return engine.store.scan([&](store::Connection& db) {
    return find_test_environment(db, target).map([&](const Administered& found) {
      return view_of(store::find_certification(db, found.scopes.front().id));
    });
  });
}

}  // namespace sudte::engine
