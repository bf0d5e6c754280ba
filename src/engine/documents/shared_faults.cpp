#include "engine/documents/shared_faults.hpp"

#include <algorithm>

#include "base/log.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/shared_faults.hpp"

namespace sudte::engine {
namespace {

using lifecycle::SharedFault;

void store_fault(Transaction& txn, const SharedFault& fault) {
  store::save_shared_fault(txn.db, txn.scope(), fault);
  txn.schedule(store::shared_fault_job(txn.scope(), fault.type), fault.next_test_at);
}

bool is_being_tested(Transaction& txn, const SharedFault& fault) {
  if (!fault.is_testing) return false;
  const lifecycle::State state = store::find_document(txn.db, txn.scope(), fault.tester).value().state;
  return lifecycle::remains_the_tester(state) ||
         (lifecycle::is_pending(state.status) && store::is_under_way(txn.db, fault.tester, txn.now));
}

void choose_next_tester(Transaction& txn, const store::Job& job) {
  std::vector<SharedFault> faults = store::shared_faults(txn.db, txn.scope());
  const auto fault = std::ranges::find(faults, TypeCode(job.detail), &SharedFault::type);
  if (fault == faults.end()) {
    store::delete_job(txn.db, job.subject);
    return;
  }
  if (!is_being_tested(txn, *fault)) {
    // In turns, so that a fault of one document alone cannot pass for the account's for long.
    const auto next = store::next_waiting(txn.db, job.subject, fault->tester);
    if (!next) {
      store::delete_shared_fault(txn.db, txn.scope(), fault->type, txn.now);
      return;
    }
    fault->tester = DocumentId(*next);
    fault->is_testing = true;
    txn.wake({*next, txn.scope(), store::lane_name(store::JobKind::kBacklog, txn.scope())});
  }
  fault->next_test_at = txn.now + lifecycle::backoff(fault->failures, txn.services.settings.retry_max, 0);
  store_fault(txn, *fault);
}

}  // namespace

void follow_shared_faults(Transaction& txn, const store::Document& document, lifecycle::Action call,
                          const lifecycle::Reply& reply) {
  const auto shown = lifecycle::fault_shown_by(reply, document.type);
  if (!shown && call != lifecycle::Action::kSend) return;
  SharedFault met{.type = shown.value_or(TypeCode())};
  for (const SharedFault& fault : store::shared_faults(txn.db, txn.scope())) {
    if (fault.type == shown) met = fault;
    if (call != lifecycle::Action::kSend || !lifecycle::is_cleared_by(fault, reply, document.type)) continue;
    store::delete_shared_fault(txn.db, txn.scope(), fault.type, txn.now);
    txn.expect_work(txn.now);
  }
  if (!shown) return;
  if (met.failures == 0) {
    log::warning("MH refuses an account or a type; its documents wait",
                 {{"account", txn.tenant.account_id},
                  {"environment", txn.tenant.environment()},
                  {"type", Json::or_null(met.type)},
                  {"outcome", lifecycle::kOutcomeName(reply.outcome)}});
  }
  store_fault(txn, lifecycle::met_again(std::move(met), document.id, reply, txn.now, txn.services.settings.retry_max));
}

std::optional<SharedFault> fault_holding(Transaction& txn, const store::Document& document) {
  std::optional<SharedFault> holding;
  for (const SharedFault& fault : store::shared_faults(txn.db, txn.scope())) {
    if (fault.is_testing && fault.tester == document.id) return std::nullopt;
    if (!holding && fault.covers(document.type)) holding = fault;
  }
  return holding;
}

Task<> test_shared_fault(Engine& engine, const store::Job& job) {
  const auto tenant = co_await engine.tenants.current(job.scope);
  co_await transact(engine, *tenant, [&](Transaction& txn) { choose_next_tester(txn, job); });
}

}  // namespace sudte::engine
