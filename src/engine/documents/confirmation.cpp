#include "engine/documents/confirmation.hpp"

#include "base/text.hpp"
#include "engine/contingency/backlog.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/probe.hpp"
#include "engine/documents/sale.hpp"
#include "lifecycle/transmission.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/revisions.hpp"

namespace sudte::engine {
namespace {

// Format 1 signed after the first commit. Its transmitter would do so now, but after this request it may have none.
void sign_if_unsigned(Transaction& txn, const store::Document& document) {
  if (document.state.status != lifecycle::Status::kSigned) return;
  const store::Signed content = store::signed_revision(txn.db, document);
  if (content.signature.empty()) store::insert_signature(txn.db, document, txn.tenant.sign(content.payload));
}

void store_finding(Transaction& txn, const DocumentId& id, const lifecycle::Reply& reply) {
  const store::Document document = store::find_document(txn.db, txn.scope(), id).value();
  record_call(txn, document, lifecycle::Action::kAsk);
  record_reply(txn, document, lifecycle::Action::kAsk, reply);
  sign_if_unsigned(txn, document);
  if (reply.outcome != lifecycle::Outcome::kSealed || lifecycle::is_sealed(document.state.status)) return;
  const store::Document sealed = save_state(txn, document, lifecycle::found_sealed(document.state, reply, txn.now));
  if (sealed.state.deferred) follow_deferred(txn, document, sealed, &reply);
  txn.wake(job_of(sealed));
  reconcile_sale(txn, sealed);
}

Task<lifecycle::Reply> ask_about(Engine& engine, const Tenant& tenant, const store::Document& document) {
  const lifecycle::Reply reply =
      co_await engine.ministry.query(tenant.credential, document.type, document.generation_code);
  co_await transact(engine, tenant, [&](Transaction& txn) { store_finding(txn, document.id, reply); });
  co_return reply;
}

Task<SaleAnswer> ask_before_issuing(Engine& engine, const Tenant& tenant, const store::Document& document) {
  // In a contingency a sale is answered at once, so it waits only to see whether MH is back.
  if (!document.contingency_id.empty() && engine.ministry_activity.are_queries_timing_out(tenant.scope)) {
    const bool is_back = co_await answers_promptly(engine, tenant);
    if (!is_back) co_return SaleAnswer{.is_outage = true};
  }
  co_return co_await ask_about_sale(engine, tenant, document);
}

auto unconfirmed(const store::Document& document, const lifecycle::Reply& reply) {
  return refuse(Refusal::Kind::kUnavailable, concat("Hacienda no confirmó que el documento ", document.id,
                                                    " sigue sin sello, así que nada cambió. ", reply.message.text));
}

auto already_sealed(const SaleAnswer& answer) {
  return fail(
      Refusal{.kind = Refusal::Kind::kAlreadySealed,
              .detail = concat("Hacienda ya tiene sellada esta venta, con el código de generación ", answer.sealed_code,
                               ". Se emitió después del respaldo que se restauró, por eso no aparece aquí. No "
                               "se emitió otro documento."),
              .unknown_seal = UnknownSeal{answer.sealed_code, answer.reply.seal}});
}

}  // namespace

Refusable<void> Confirmations::require(const store::Document& document) const {
  const auto asked = revisions_.find(document.id);
  if (asked != revisions_.end() && asked->second == document.state.revision) return {};
  return refuse(Refusal::Kind::kUnconfirmed, {}, document);
}

Refusable<SaleAnswer> Confirmations::about_sale(const store::Document& document) const {
  const auto asked = sales_.find(document.state.unchecked_code);
  if (asked == sales_.end()) return refuse(Refusal::Kind::kCodesUnchecked, {}, document);
  const SaleAnswer& answer = asked->second;
  if (answer.sealed_code.empty()) return answer;
  return already_sealed(answer);
}

Task<Refusable<store::Document>> commit_confirmed(Engine& engine, const KeyClaim& claim, const ConfirmedWork& work) {
  Confirmations confirmations;
  while (true) {
    auto made = co_await transact(engine, claim, [&](Transaction& txn) { return work(txn, confirmations); });
    const auto lacks = [&](Refusal::Kind kind) { return !made && made.error().kind == kind; };
    if (lacks(Refusal::Kind::kCodesUnchecked)) {
      SaleAnswer answer = co_await ask_before_issuing(engine, *claim.tenant, *made.error().document);
      confirmations.add(*made.error().document, std::move(answer));
      continue;
    }
    if (!lacks(Refusal::Kind::kUnconfirmed)) co_return made;

    const store::Document& doubted = *made.error().document;
    const lifecycle::Reply reply = co_await ask_about(engine, *claim.tenant, doubted);
    if (reply.outcome != lifecycle::Outcome::kAbsent && reply.outcome != lifecycle::Outcome::kSealed) {
      co_return unconfirmed(doubted, reply);
    }
    if (reply.outcome == lifecycle::Outcome::kAbsent &&
        doubted.state.unanswered_sends.contains(lifecycle::kUnknownRevision)) {
      const SaleAnswer answer = co_await ask_under_every_type(engine, *claim.tenant, doubted);
      if (!answer.sealed_code.empty()) co_return already_sealed(answer);
      if (answer.reply.outcome != lifecycle::Outcome::kAbsent) co_return unconfirmed(doubted, answer.reply);
    }
    confirmations.add(doubted);
  }
}

}  // namespace sudte::engine
