#include "engine/documents/confirmation.hpp"

#include "base/text.hpp"
#include "engine/contingency/backlog.hpp"
#include "engine/documents/changes.hpp"
#include "lifecycle/transmission.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {
namespace {

void store_finding(Transaction& txn, const std::string& id, const lifecycle::Reply& reply) {
  const store::Document document = store::find_document(txn.db, txn.scope(), id).value();
  record_call(txn, document, lifecycle::Action::kAsk);
  record_reply(txn, document, lifecycle::Action::kAsk, reply);
  // A pending one has a driver, which will find the seal itself.
  const lifecycle::Status status = document.state.status;
  if (reply.outcome != lifecycle::Outcome::kSealed || lifecycle::is_pending(status) || lifecycle::is_sealed(status)) {
    return;
  }
  const store::Document sealed = save_state(txn, document, lifecycle::found_sealed(document.state, reply, txn.now));
  if (sealed.state.deferred) follow_deferred(txn, document, sealed, &reply);
  store::delete_job(txn.db, id);
}

Task<lifecycle::Reply> ask_about(Engine& engine, const Tenant& tenant, const store::Document& document) {
  const lifecycle::Reply reply =
      co_await engine.ministry.query(tenant.credential, document.type, document.generation_code);
  engine.note_reply(tenant.scope, reply);
  co_await transact(engine, tenant, [&](Transaction& txn) { store_finding(txn, document.id, reply); });
  co_return reply;
}

}  // namespace

Refusable<void> Confirmations::require(const store::Document& rejected) const {
  const auto asked = revisions_.find(rejected.id);
  if (asked != revisions_.end() && asked->second == rejected.state.revision) return {};
  return refuse(Refusal::Kind::kUnconfirmed, {}, rejected);
}

Task<Refusable<store::Document>> commit_confirmed(Engine& engine, const Claim& claim, const ConfirmedWork& work) {
  Confirmations confirmations;
  while (true) {
    auto made = co_await transact(engine, claim, [&](Transaction& txn) { return work(txn, confirmations); });
    if (made || made.error().kind != Refusal::Kind::kUnconfirmed) co_return made;

    const store::Document& rejected = *made.error().document;
    const lifecycle::Reply reply = co_await ask_about(engine, *claim.tenant, rejected);
    if (reply.outcome != lifecycle::Outcome::kAbsent && reply.outcome != lifecycle::Outcome::kSealed) {
      co_return refuse(Refusal::Kind::kUnavailable,
                       concat("Hacienda no confirmó que el documento rechazado ", rejected.id,
                              " sigue sin sello, así que nada cambió. ", reply.message.text));
    }
    confirmations.add(rejected);
  }
}

}  // namespace sudte::engine
