#include "engine/contingency/periods.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "fiscal/events.hpp"
#include "store/tables/backlog.hpp"
#include "store/tables/events.hpp"
#include "store/tables/shared_faults.hpp"

namespace sudte::engine {
namespace {

store::Contingency begin_period(Transaction& txn, lifecycle::Period period) {
  store::Contingency contingency{ContingencyId(new_id("con", txn.now, txn.services.random)), txn.scope(),
                                 std::move(period)};
  store::save_contingency(txn.db, contingency);
  txn.wake(contingency_job(txn.scope(), contingency.id));
  // Those that never left can now be given to the customer.
  for (const lifecycle::SharedFault& fault : store::shared_faults(txn.db, txn.scope())) {
    store::wake_waiting(txn.db, store::shared_fault_job(txn.scope(), fault.type).subject, txn.now);
  }
  log::warning("a contingency begins", {{"account", txn.tenant.account_id},
                                        {"environment", txn.tenant.environment()},
                                        {"cause", contingency.period.cause}});
  return contingency;
}

}  // namespace

store::Job contingency_job(store::ScopeId scope, const ContingencyId& contingency_id) {
  return {contingency_id.text(), scope, store::lane_name(store::JobKind::kContingency, scope)};
}

Instant last_sign_of_ministry(Transaction& txn) {
  const Instant verdict = store::latest_verdict_at(txn.db, txn.scope()).value_or(Instant());
  const auto latest = store::list_contingencies(txn.db, txn.scope(), {.limit = 1}).rows;
  return latest.empty() ? verdict : std::max(verdict, latest.front().period.ended_at.value_or(Instant()));
}

void begin_outage(Transaction& txn, lifecycle::Period period) {
  if (store::open_contingency(txn.db, txn.scope())) return;
  txn.record("contingency.begin", begin_period(txn, std::move(period)).id.text());
}

void end_outage(Transaction& txn) {
  auto open = store::open_contingency(txn.db, txn.scope());
  if (open && !open->period.declared) end_period(txn, *open);
}

void end_period(Transaction& txn, store::Contingency& contingency, bool is_requested) {
  if (!is_requested) txn.record("contingency.end", contingency.id.text());
  contingency.period.ended_at = std::max(txn.now, contingency.period.started_at);
  store::save_contingency(txn.db, contingency);
  store::wake_undeferred(txn.db, contingency.id, txn.now);
  for (const store::ContingencyEvent& event : store::events_of(txn.db, contingency.id)) {
    if (event.status == lifecycle::EventStatus::kAccepted) store::wake_listed(txn.db, event, txn.now);
  }
  txn.wake(contingency_job(txn.scope(), contingency.id));
  log::info("a contingency ends", {{"account", txn.tenant.account_id}, {"environment", txn.tenant.environment()}});
}

Task<Refusable<store::Contingency>> declare_contingency(Engine& engine, const KeyClaim& claim, const Json& body) {
  return transact(engine, claim, [&body](Transaction& txn) -> Refusable<store::Contingency> {
    auto declaration = fiscal::read_contingency(body, txn.tenant.issuer);
    if (!declaration) return invalid(std::move(declaration.error()));
    const auto& [deferral, establishment] = *declaration;
    auto open = store::open_contingency(txn.db, txn.scope(), establishment);
    if (open && open->period.declared) {
      return wrong_status(
          concat("Ya hay una contingencia declarada, ", open->id, ". Termínela antes de declarar otra."));
    }
    // Each document bears its period's cause, so another cause needs another period.
    if (open && establishment.empty()) end_period(txn, *open);
    return begin_period(txn, {.cause = deferral.cause,
                              .reason = deferral.reason,
                              .declared = true,
                              .started_at = txn.now,
                              .establishment = establishment});
  });
}

Task<Refusable<store::Contingency>> end_contingency(Engine& engine, const KeyClaim& claim, const ContingencyId& id) {
  return transact(engine, claim, [&id](Transaction& txn) -> Refusable<store::Contingency> {
    auto contingency = store::find_contingency(txn.db, txn.scope(), id);
    if (!contingency) return not_found("esa contingencia");
    if (!contingency->period.ended_at) end_period(txn, *contingency, true);
    return std::move(*contingency);
  });
}

}  // namespace sudte::engine
