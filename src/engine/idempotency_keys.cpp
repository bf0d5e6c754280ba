#include "engine/idempotency_keys.hpp"

#include "engine/accounts/master_key.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/nodes.hpp"
#include "store/upkeep/secrets.hpp"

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

store::StoredAnswer as_stored(const Services& services, const KeyClaim& claim, store::StoredAnswer answer) {
  answer.encrypted = claim.has_secret;
  if (answer.encrypted)
    answer.body = services.vault.encrypt(answer.body, store::answer_context(claim.tenant->scope, claim.key));
  return answer;
}

bool is_of_another_place(store::Connection& db, const KeyClaim& claim, const store::KeyRecord& record) {
  if (claim.limits.place.is_whole_account()) return false;
  const auto document = store::find_document(db, claim.tenant->scope, DocumentId(record.subject));
  return document && !claim.limits.place.includes(*document);
}

}  // namespace

Refusable<void> detail::begin_claim(Transaction& txn, const KeyClaim& claim) {
  txn.limits = claim.limits;
  if (!claim.key.empty() && store::is_key_taken(txn.db, txn.scope(), claim.key, txn.now)) {
    return refuse(Refusal::Kind::kKeyTaken, {});
  }
  // A node that slept through a rotation would store a secret that no other can open.
  if (claim.has_secret && !unlock(txn.db, txn.services.vault)) {
    return refuse(Refusal::Kind::kUnavailable, "La clave maestra cambió, y este nodo debe reiniciarse.");
  }
  return {};
}

void detail::bind(Transaction& txn, const KeyClaim& claim, std::string_view subject) {
  const store::AuditEntry entry{txn.now, std::string(claim.action), claim.actor, std::string(subject),
                                txn.audit_detail};
  store::insert_audit_entry(txn.db, txn.scope(), entry);
  for (const store::ScopeId other : txn.also_audited) {
    if (other != txn.scope()) store::insert_audit_entry(txn.db, other, entry);
  }
  if (claim.key.empty()) return;
  store::insert_key(txn.db, txn.scope(), claim.key,
                    {claim.fingerprint, std::string(subject), hold_for_this_node(txn), txn.now + kKeyLifetime});
}

void detail::store_answer(Transaction& txn, const KeyClaim& claim, const Answered& answered) {
  if (claim.key.empty()) return;
  const store::StoredAnswer answer =
      as_stored(txn.services, claim, {answered.status, answered.location, false, answered.body.dump()});
  if (!store::store_answer(txn.db, txn.scope(), claim.key, claim.fingerprint, answer)) {
    throw store::Unavailable("a key that was just bound has an answer");
  }
}

Task<KeyState> look_up_key(Engine& engine, const KeyClaim& claim) {
  return engine.store.lookup([&](store::Connection& db) {
    KeyState state{store::find_key(db, claim.tenant->scope, claim.key, engine.clock.now())};
    state.runs_on_another_node =
        state.record && !state.record->answer && is_held_by_another_node(db, engine, state.record->hold);
    state.is_for_another_request = state.record && (state.record->fingerprint != claim.fingerprint ||
                                                    is_of_another_place(db, claim, *state.record));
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

Task<bool> store_answer(Engine& engine, const KeyClaim& claim, store::StoredAnswer answer) {
  answer = as_stored(engine, claim, std::move(answer));
  co_return co_await engine.store.write(claim.tenant->scope, [&](store::Connection& db) {
    return store::store_answer(db, claim.tenant->scope, claim.key, claim.fingerprint, answer);
  });
}

store::StoredAnswer decrypted(const Services& services, const KeyClaim& claim, store::StoredAnswer answer) {
  if (!answer.encrypted) return answer;
  auto body = services.vault.decrypt(answer.body, store::answer_context(claim.tenant->scope, claim.key));
  if (!body) throw store::Unavailable(body.error().message);
  answer.body = std::move(*body);
  return answer;
}

}  // namespace sudte::engine
