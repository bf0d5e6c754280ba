#include "engine/documents/transmitter.hpp"

#include "engine/documents/sale_query.hpp"
#include "engine/documents/transmission_step.hpp"
#include "fiscal/payload.hpp"
#include "fiscal/types.hpp"
#include "lifecycle/invalidation.hpp"
#include "signing/jws.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {
namespace {

using lifecycle::Action;
using lifecycle::Outcome;

// What a new certificate may mend.
bool doubts_the_signer(std::optional<Outcome> outcome) {
  return outcome == Outcome::kSignatureRefused || outcome == Outcome::kNotAuthorized;
}

// It waited while MH refused the signer of another document, and none of its own bytes have left.
bool was_held_unsent(const lifecycle::State& state) {
  const bool was_held =
      state.attention == lifecycle::Attention::kCertificate || state.attention == lifecycle::Attention::kAuthorization;
  return was_held && lifecycle::is_pending(state.status) && state.status != lifecycle::Status::kSending &&
         !state.last_send && state.unanswered_sends.empty();
}

class Transmitter {
 public:
  Transmitter(Engine& engine, Run& run) : engine_(engine), run_(run) {}

  Task<> run() {
    for (bool is_over = false; !is_over;) {
      const bool is_mine = co_await load();
      if (!is_mine) co_return;
      is_over = co_await transmit();
      run_.is_leased = false;
    }
  }

 private:
  // False if another node is transmitting the document.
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
    version_ = fiscal::current(document_.type).version;
    answer_ = std::move(first.answer);
    recorded_call_ = first.action;
  }

  // Gives the bytes that it needs room for before it reads the payload; nothing if another node has the job.
  std::optional<size_t> read(store::Connection& db, bool is_leased) {
    const store::Job& job = run_.job;
    if (!is_leased && store::is_leased_to_another(db, job.subject, engine_.node, engine_.clock.now()))
      return std::nullopt;
    document_ = store::find_document(db, job.scope, DocumentId(job.subject)).value();
    if (document_.state.invalidating()) content_ = store::signed_invalidation(db, document_);
    if (!lifecycle::is_pending(document_.state.status)) return 0;
    if (const size_t bytes = room_ ? 0 : store::payload_bytes(db, document_); bytes >= kLongPayloadBytes) return bytes;
    content_ = store::signed_revision(db, document_);
    return 0;
  }

  // False if the document changed under it.
  Task<bool> transmit() {
    StepInput input{.document = document_,
                    .lane = run_.job.lane,
                    .has_new_lease = run_.is_leased && !recorded_call_,
                    .has_slot = run_.has_slot,
                    .answer = answer_.get()};
    if (lifecycle::is_pending(document_.state.status) && content_.signature.empty()) {
      input.first_signature = co_await sign(content_.payload);
    } else if (was_held_unsent(document_.state)) {
      input.new_signature = co_await new_signature();
    }
    if (document_.state.invalidating()) input.next_event = co_await next_event();
    input.is_manual_retry = std::exchange(run_.is_manual_retry, false);
    if (recorded_call_) input.finished_call = co_await call(*std::exchange(recorded_call_, std::nullopt));

    while (true) {
      input.last_answer_at = engine_.ministry_activity.send_answered_at(document_.scope);
      auto committed = co_await transact(engine_, *tenant_, [&](Transaction& txn) { return commit_step(txn, input); });
      if (!committed) co_return false;
      if (committed->answer) answer_->stored = std::move(committed->answer);
      if (!lifecycle::is_call(committed->action)) co_return true;
      document_ = std::move(committed->document);
      adopt_stored(input, committed->action);

      input.finished_call = co_await call(committed->action);
      if (may_sign_again(*input.finished_call)) input.new_signature = co_await new_signature();
    }
  }

  void adopt_stored(StepInput& input, Action action) {
    if (!input.first_signature.empty()) content_.signature = std::move(input.first_signature);
    if (!input.new_signature.empty() && action == Action::kSend) content_.signature = std::move(input.new_signature);
    if (input.next_event) content_ = std::move(input.next_event->content);
    input.has_new_lease = false;
    input.first_signature.clear();
    input.new_signature.clear();
    input.next_event.reset();
  }

  // MH refused the signature or its owner, and has now said that it holds nothing.
  bool may_sign_again(const FinishedCall& finished_call) const {
    return lifecycle::is_pending(document_.state.status) && doubts_the_signer(document_.state.last_send) &&
           finished_call.action != Action::kSend && finished_call.reply.outcome == Outcome::kAbsent;
  }

  Task<std::optional<NextEvent>> next_event() {
    const lifecycle::Invalidation& invalidation = *document_.state.invalidation;
    NextEvent next{invalidation.generation_code, content_};
    if (lifecycle::needs_new_code(invalidation)) {
      next.generation_code = new_generation_code(engine_.random);
      next.content.payload = fiscal::with_generation_code(store::parse_stored(content_.payload), next.generation_code);
    } else if (!doubts_the_signer(invalidation.last_outcome)) {
      co_return std::nullopt;
    }
    next.content.signature = co_await sign(next.content.payload);
    if (next.content.signature == content_.signature) co_return std::nullopt;
    co_return next;
  }

  Task<std::string> sign(const std::string& payload) {
    return offload(engine_.executor, [this, &payload] { return tenant_->sign(payload); });
  }

  // Empty unless the account has another certificate now.
  Task<std::string> new_signature() {
    std::string signature = co_await sign(content_.payload);
    if (signature == content_.signature) signature.clear();
    co_return signature;
  }

  Task<FinishedCall> call(Action action) {
    FinishedCall finished_call{.action = action, .began = engine_.clock.now()};
    const hacienda::Credential& credential = tenant_->credential;
    if (action == Action::kAsk) {
      finished_call.reply = co_await engine_.ministry.query(credential, document_.type, document_.generation_code);
    } else if (action == Action::kAskAboutSale) {
      SaleAnswer answer = co_await ask_about_sale(engine_, *tenant_, document_);
      finished_call.reply = std::move(answer.reply);
      finished_call.sealed_code = std::move(answer.sealed_code);
    } else if (action == Action::kSend) {
      const hacienda::SignedMessage signed_message = message_of(document_.type, document_.generation_code);
      finished_call.reply = co_await engine_.ministry.send(credential, signed_message);
      engine_.ministry_activity.note_send(document_.scope, finished_call.reply);
    } else {
      const hacienda::SignedMessage signed_message = message_of({}, document_.state.invalidation->generation_code);
      finished_call.reply = co_await engine_.ministry.invalidate(credential, signed_message);
    }
    // Whoever asked for an attempt meanwhile has joined this one.
    run_.again = false;
    run_.is_manual_retry = false;
    co_return finished_call;
  }

  hacienda::SignedMessage message_of(TypeCode type, GenerationCode generation_code) {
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

Task<> transmit_document(Engine& engine, Run& run) {
  Transmitter transmitter(engine, run);
  co_await transmitter.run();
}

}  // namespace sudte::engine
