#include "engine/documents/courier.hpp"

#include "engine/documents/sale_query.hpp"
#include "engine/documents/turn.hpp"
#include "fiscal/dte.hpp"
#include "fiscal/types.hpp"
#include "lifecycle/invalidation.hpp"
#include "signing/jws.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {
namespace {

using lifecycle::Action;
using lifecycle::Outcome;

std::string with_generation_code(std::string_view payload, const std::string& code) {
  Json event = store::parse_stored(payload);
  Json identification = event["identificacion"];
  identification.set("codigoGeneracion", code);
  event.set("identificacion", std::move(identification));
  return event.dump();
}

// What a new certificate may mend.
bool doubts_the_signer(std::optional<Outcome> outcome) {
  return outcome == Outcome::kSignatureRefused || outcome == Outcome::kNotAuthorized;
}

// It waited while MH refused the signer of another document, and none of its own bytes have left.
bool was_held_unsent(const lifecycle::State& state) {
  const bool was_held =
      state.attention == lifecycle::Attention::kCertificate || state.attention == lifecycle::Attention::kAuthorization;
  return was_held && lifecycle::is_pending(state.status) && state.status != lifecycle::Status::kSending &&
         !state.last_send && state.strays.empty();
}

class Courier {
 public:
  Courier(Engine& engine, Run& run) : engine_(engine), run_(run) {}

  Task<> carry() {
    for (bool is_over = false; !is_over;) {
      const bool is_mine = co_await load();
      if (!is_mine) co_return;
      is_over = co_await drive();
      run_.is_leased = false;
    }
  }

 private:
  // False if another node is driving the document.
  Task<bool> load() {
    if (run_.first_call) {
      adopt(std::exchange(run_.first_call, std::nullopt).value());
      co_return true;
    }
    version_.reset();
    answer_.reset();
    while (true) {
      tenant_ = co_await engine_.tenants.current(run_.job.scope);
      const bool is_leased = run_.is_leased;
      const auto wanted = co_await engine_.store.lookup([&](store::Connection& db) { return read(db, is_leased); });
      if (wanted.value_or(0) == 0) co_return wanted.has_value();
      if (store::kind_of_lane(run_.job.lane) == store::JobKind::kDocument)
        room_ = engine_.new_payloads.try_take(*wanted);
      if (!room_) room_ = co_await engine_.backlog_payloads.take(*wanted);
      run_.is_leased = false;  // The wait may have outlasted it.
    }
  }

  void adopt(FirstCall first) {
    tenant_ = std::move(first.tenant);
    document_ = std::move(first.document);
    content_ = std::move(first.content);
    version_ = fiscal::find_type(document_.type)->version;
    answer_ = std::move(first.answer);
    recorded_call_ = first.action;
  }

  // Gives the bytes that it needs room for before it reads the payload; nothing if another node has the job.
  std::optional<size_t> read(store::Connection& db, bool is_leased) {
    const store::Job& job = run_.job;
    if (!is_leased && store::is_leased_to_another(db, job.subject, engine_.node, engine_.clock.now()))
      return std::nullopt;
    document_ = store::find_document(db, job.scope, job.subject).value();
    if (document_.state.invalidating()) content_ = store::signed_invalidation(db, document_);
    if (!lifecycle::is_pending(document_.state.status)) return 0;
    if (const size_t bytes = room_ ? 0 : store::payload_bytes(db, document_); bytes >= kLongPayloadBytes) return bytes;
    content_ = store::signed_revision(db, document_);
    return 0;
  }

  // False if the document changed under it.
  Task<bool> drive() {
    Turn turn{.document = document_,
              .lane = run_.job.lane,
              .has_new_lease = run_.is_leased && !recorded_call_,
              .has_slot = run_.has_slot,
              .answer = answer_.get()};
    if (lifecycle::is_pending(document_.state.status) && content_.signature.empty()) {
      turn.first_signature = co_await sign(content_.payload);
    } else if (was_held_unsent(document_.state)) {
      turn.new_signature = co_await new_signature();
    }
    if (document_.state.invalidating()) turn.next_event = co_await next_event();
    turn.hurried = std::exchange(run_.hurried, false);
    if (recorded_call_) turn.exchange = co_await call(*std::exchange(recorded_call_, std::nullopt));

    while (true) {
      turn.last_answer_at = engine_.contacts.send_answered_at(document_.scope);
      auto decided = co_await transact(engine_, *tenant_, [&](Transaction& txn) { return take_turn(txn, turn); });
      if (!decided) co_return false;
      if (decided->answer) answer_->stored = std::move(decided->answer);
      if (!lifecycle::is_call(decided->action)) co_return true;
      document_ = std::move(decided->document);
      adopt_stored(turn, decided->action);

      turn.exchange = co_await call(decided->action);
      if (may_sign_again(*turn.exchange)) turn.new_signature = co_await new_signature();
    }
  }

  void adopt_stored(Turn& turn, Action action) {
    if (!turn.first_signature.empty()) content_.signature = std::move(turn.first_signature);
    if (!turn.new_signature.empty() && action == Action::kSend) content_.signature = std::move(turn.new_signature);
    if (turn.next_event) content_ = std::move(turn.next_event->content);
    turn.has_new_lease = false;
    turn.first_signature.clear();
    turn.new_signature.clear();
    turn.next_event.reset();
  }

  // MH refused the signature or its owner, and has now said that it holds nothing.
  bool may_sign_again(const Exchange& exchange) const {
    return lifecycle::is_pending(document_.state.status) && doubts_the_signer(document_.state.last_send) &&
           exchange.action != Action::kSend && exchange.reply.outcome == Outcome::kAbsent;
  }

  Task<std::optional<NextEvent>> next_event() {
    const lifecycle::Invalidation& invalidation = *document_.state.invalidation;
    NextEvent next{invalidation.generation_code, content_};
    if (lifecycle::needs_new_code(invalidation)) {
      next.generation_code = new_uuid(engine_.random);
      next.content.payload = with_generation_code(content_.payload, next.generation_code);
    } else if (!doubts_the_signer(invalidation.last_outcome)) {
      co_return std::nullopt;
    }
    next.content.signature = co_await sign(next.content.payload);
    if (next.content.signature == content_.signature) co_return std::nullopt;
    co_return next;
  }

  Task<std::string> sign(const std::string& payload) {
    return offload(engine_.executor, [this, &payload] { return tenant_->signer->sign(payload); });
  }

  // Empty unless the account has another certificate now.
  Task<std::string> new_signature() {
    std::string signature = co_await sign(content_.payload);
    if (signature == content_.signature) signature.clear();
    co_return signature;
  }

  Task<Exchange> call(Action action) {
    Exchange exchange{.action = action, .began = engine_.clock.now()};
    const hacienda::Credential& credential = tenant_->credential;
    if (action == Action::kAsk) {
      exchange.reply = co_await engine_.ministry.query(credential, document_.type, document_.generation_code);
    } else if (action == Action::kAskAboutSale) {
      SaleAnswer answer = co_await ask_about_sale(engine_, *tenant_, document_);
      exchange.reply = std::move(answer.reply);
      exchange.sealed_code = std::move(answer.sealed_code);
    } else if (action == Action::kSend) {
      const hacienda::Parcel parcel = parcel_of(document_.type, document_.generation_code);
      exchange.reply = co_await engine_.ministry.send(credential, parcel);
      engine_.contacts.note_send(document_.scope, exchange.reply);
    } else {
      const hacienda::Parcel parcel = parcel_of("", document_.state.invalidation->generation_code);
      exchange.reply = co_await engine_.ministry.invalidate(credential, parcel);
    }
    // Whoever asked for an attempt meanwhile has joined this one.
    run_.again = false;
    run_.hurried = false;
    co_return exchange;
  }

  hacienda::Parcel parcel_of(std::string type, std::string generation_code) {
    // What was stored keeps the version of its own day, whatever is issued now.
    if (!version_) version_ = fiscal::version_of(store::parse_stored(content_.payload));
    return {std::move(type), *version_, std::move(generation_code),
            signing::compact_jws(content_.payload, content_.signature)};
  }

  Engine& engine_;
  Run& run_;
  std::shared_ptr<const Tenant> tenant_;
  store::Document document_;
  store::Signed content_;       // Of the revision, or of the invalidation while one is pending.
  std::optional<int> version_;  // Of that content's schema.
  std::optional<Budget::Share> room_;
  std::optional<Action> recorded_call_;  // By the sale's own commit, and not made yet.
  std::shared_ptr<VerdictAnswer> answer_;
};

}  // namespace

Task<> carry_document(Engine& engine, Run& run) {
  Courier courier(engine, run);
  co_await courier.carry();
}

}  // namespace sudte::engine
