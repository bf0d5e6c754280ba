#include "engine/transaction.hpp"

namespace sudte::engine {

void Transaction::schedule(const store::Job& job, std::optional<Instant> due_at) {
  store::save_job(db, job, due_at, now);
  if (due_at) expect_work(*due_at);
}

void Transaction::wake(const store::Job& job) {
  store::wake_job(db, job, now);
  expect_work(now);
}

void Transaction::lease(const store::Job& job) {
  store::save_job(db, job, now + lease_length(store::kind_of_lane(job.lane), services.settings), now, services.node);
}

void Transaction::expect_work(Instant due_at) { earliest_work = std::min(due_at, earliest_work.value_or(due_at)); }

void Transaction::record(std::string action, std::string object_id, Json detail) {
  store::insert_audit_entry(db, scope(), {now, std::move(action), {}, std::move(object_id), std::move(detail)});
}

void detail::all_or_nothing(Transaction& txn, const std::function<bool()>& body) {
  txn.db.all_or_nothing([&] {
    if (body()) return true;
    txn.changed.clear();
    return false;
  });
}

Task<> detail::run_transaction(Engine& engine, const Tenant& tenant, std::function<void(Transaction&)> body) {
  std::optional<Transaction> txn;
  co_await engine.store.write(tenant.scope, [&](store::Connection& db) {
    txn.emplace(Transaction{engine, tenant, db, engine.clock.now()});
    body(*txn);
  });
  for (const store::Document& document : txn->changed) engine.watchers.publish(document);
  if (txn->earliest_work) engine.scheduler.expect_work(*txn->earliest_work);
}

}  // namespace sudte::engine
