#include "engine/idempotency_keys.hpp"

#include "store/tables/nodes.hpp"

namespace sudte::engine {
namespace {

constexpr std::chrono::days kKeyLifetime{30};
// Beyond its wait for a verdict, the time that a request may need for its commits.
constexpr std::chrono::seconds kAnsweringTime{5};
// In their clocks and their --wait. A hold that is longer still was given before the clock was set back.
constexpr std::chrono::seconds kNodesMayDifferBy{60};

store::KeyHold hold_for_this_node(const Transaction& txn) {
  return {txn.services.node, txn.now + txn.services.settings.wait + kAnsweringTime};
}

bool is_held_by_another_node(store::Connection& db, const Services& services, const store::KeyHold& hold) {
  const Instant now = services.clock.now();
  const Duration left = hold.until - now;
  const bool is_in_force =
      left > Duration::zero() && left <= services.settings.wait + kAnsweringTime + kNodesMayDifferBy;
  return hold.owner != services.node && is_in_force && store::is_alive(db, hold.owner, now);
}

}  // namespace

bool detail::is_taken(Transaction& txn, const KeyClaim& claim) {
  return store::is_key_taken(txn.db, txn.scope(), claim.key, txn.now);
}

void detail::bind(Transaction& txn, const KeyClaim& claim, std::string_view subject) {
  store::insert_key(txn.db, txn.scope(), claim.key,
                    {claim.fingerprint, std::string(subject), hold_for_this_node(txn), txn.now + kKeyLifetime});
}

Task<KeyState> look_up_key(Engine& engine, const KeyClaim& claim) {
  return engine.store.lookup([&](store::Connection& db) {
    KeyState state{store::find_key(db, claim.tenant->scope, claim.key, engine.clock.now())};
    state.runs_on_another_node =
        state.record && !state.record->answer && is_held_by_another_node(db, engine, state.record->hold);
    return state;
  });
}

Task<bool> take_over_key(Engine& engine, const KeyClaim& claim, const store::KeyRecord& abandoned) {
  return transact(engine, *claim.tenant, [&](Transaction& txn) {
    const auto record = store::find_key(txn.db, txn.scope(), claim.key, txn.now);
    if (!record || record->answer || record->hold.until != abandoned.hold.until) return false;
    store::hold_key(txn.db, txn.scope(), claim.key, hold_for_this_node(txn));
    return true;
  });
}

Task<bool> store_answer(Engine& engine, const KeyClaim& claim, const store::StoredAnswer& answer) {
  return engine.store.write(claim.tenant->scope, [&](store::Connection& db) {
    return store::store_answer(db, claim.tenant->scope, claim.key, claim.fingerprint, answer);
  });
}

}  // namespace sudte::engine
