#include "engine/transaction.hpp"

namespace sudte::engine {
namespace {

constexpr std::chrono::days kKeyLifetime{30};
// Beyond its wait for a verdict, the time that a request may need for its commits.
constexpr std::chrono::seconds kAnsweringTime{5};
// In their clocks and their --wait. A hold that is longer still was given before the clock was set back.
constexpr std::chrono::seconds kNodesMayDifferBy{60};

}  // namespace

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

store::KeyHold hold_for_this_node(const Transaction& txn) {
  return {txn.services.node, txn.now + txn.services.settings.wait + kAnsweringTime};
}

bool is_in_force(const store::KeyHold& hold, const Services& services) {
  const Duration left = hold.until - services.clock.now();
  return left > Duration::zero() && left <= services.settings.wait + kAnsweringTime + kNodesMayDifferBy;
}

Task<> detail::run_transaction(Engine& engine, const Tenant& tenant, std::function<void(Transaction&)> body) {
  std::optional<Transaction> txn;
  co_await engine.store.write(tenant.scope, [&](store::Connection& db) {
    txn.emplace(Transaction{engine, tenant, db, engine.clock.now()});
    body(*txn);
  });
  for (const store::Document& document : txn->changed) engine.board.publish(document);
  if (txn->earliest_work) engine.scheduler.expect_work(*txn->earliest_work);
}

bool detail::is_taken(Transaction& txn, const Claim& claim) {
  return store::is_key_taken(txn.db, txn.scope(), claim.key, txn.now);
}

void detail::bind(Transaction& txn, const Claim& claim, std::string_view subject) {
  store::insert_key(txn.db, txn.scope(), claim.key,
                    {claim.fingerprint, std::string(subject), hold_for_this_node(txn), txn.now + kKeyLifetime});
}

}  // namespace sudte::engine
