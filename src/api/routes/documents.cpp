// What a caller does to a document.
#include "api/idempotency.hpp"
#include "api/problems.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/documents/correction.hpp"
#include "engine/documents/customer_link.hpp"
#include "engine/documents/derivation.hpp"
#include "engine/documents/discard.hpp"
#include "engine/documents/follow_up.hpp"
#include "engine/documents/invalidation.hpp"
#include "engine/documents/issuing.hpp"
#include "engine/documents/preview.hpp"
#include "engine/documents/view.hpp"
#include "engine/outbox/mail.hpp"
#include "fiscal/reader.hpp"

namespace sudte::api {
namespace {

using engine::Milestone;
using lifecycle::Status;
using Committed = engine::Refusable<store::Document>;

// RFC 7240. A value may be quoted, and have spaces around its equals sign.
bool prefers(const Call& call, std::string_view wanted) {
  for (const auto& [name, value] : call.request.headers.all) {
    if (!equal_ignoring_case(name, "Prefer")) continue;
    for (const std::string_view preference : split(value, ',')) {
      std::string given(split(preference, ';').front());
      std::erase_if(given, [](char character) { return character == ' ' || character == '\t' || character == '"'; });
      if (equal_ignoring_case(given, wanted)) return true;
    }
  }
  return false;
}

bool prefers_async(const Call& call) { return prefers(call, "respond-async"); }

engine::Submission submission_of(const Call& call) {
  return {call.body, prefers(call, "handling=strict"), call.claim.limits};
}

// A key of one place issues there by default, and learns nothing of another, not even whether it exists.
engine::Refusable<void> confine_sale(Call& call) {
  if (call.place().is_whole_account() || !call.body.is_object()) return {};
  fiscal::FaultLog left_for_later;
  const fiscal::Field sale(call.body, "", left_for_later);
  if (!sale["establishment"].present()) call.body.set("establishment", call.place().establishment);
  if (!sale["point_of_sale"].present()) call.body.set("point_of_sale", Json::or_null(call.place().point_of_sale));
  return call.claim.limits.check_place(sale["establishment"].code(), sale["point_of_sale"].code());
}

Task<Answer> refused(engine::Refusal refusal) { co_return fail(std::move(refusal)); }

http::Response with_view(const Json& view, int status) {
  return status == 200 ? json_response(view) : located(view, status, "/v1/documents/" + view["id"].text());
}

http::Response with_document(const Call& call, const store::Document& document, int status) {
  return with_view(engine::view_of(call.engine, call.tenant(), document), status);
}

http::Response rejection(Json view, std::string_view what, const std::optional<lifecycle::Message>& reasons) {
  const lifecycle::Message message = reasons.value_or(lifecycle::Message());
  return respond(kRejected, trimmed(concat(what, " ", message.text, " ", joined(message.observations, " "))),
                 {{"document", std::move(view)}});
}

http::Response current_answer(const engine::Services& services, const engine::Tenant& tenant,
                              const store::Document& document, int status_if_sealed) {
  Json view = engine::view_of(services, tenant, document);
  const Status status = document.state.status;
  if (lifecycle::is_pending(status)) return with_view(view, 202);
  if (lifecycle::is_sealed(status)) return with_view(view, status_if_sealed);
  return rejection(
      std::move(view),
      status == Status::kDiscarded ? "El documento fue descartado." : "El documento fue rechazado:", document.state.mh);
}

Task<Answer> answer_at(Call& call, store::Document committed, Milestone milestone, int status_if_sealed) {
  const store::Document document = co_await engine::await_milestone(call.engine, std::move(committed), milestone);
  const auto& early = call.claim.verdict_answer;
  if (early && early->stored) co_return response_of(*early->stored);
  co_return current_answer(call.engine, call.tenant(), document, status_if_sealed);
}

void answer_with_the_verdict(Call& call) {
  const auto make = [&services = call.engine, tenant = call.claim.tenant](const store::Document& document) {
    return answer_of(current_answer(services, *tenant, document, 201));
  };
  call.claim.verdict_answer =
      std::make_shared<engine::VerdictAnswer>(engine::VerdictAnswer{call.claim.key, call.claim.fingerprint, make});
}

Task<Committed> load_and_transmit(Call& call, const std::string& id, bool is_manual_retry) {
  Committed document = co_await engine::load_document(call.engine, call.tenant(), DocumentId(id));
  if (document) engine::transmit_now(call.engine, *document, is_manual_retry);
  co_return document;
}

Task<Answer> finish_issue(Call& call, Task<Committed> commit) {
  Committed document = co_await commit;
  if (!document) co_return fail(std::move(document.error()));
  const bool waits = document->contingency_id.empty() && !prefers_async(call);
  const Milestone milestone = waits ? Milestone::kDeliverable : Milestone::kCommit;
  co_return co_await answer_at(call, std::move(*document), milestone, 201);
}

Task<Answer> post_document(Call& call) {
  if (auto confined = confine_sale(call); !confined) return refused(std::move(confined.error()));
  if (!prefers_async(call)) answer_with_the_verdict(call);
  return finish_issue(call, engine::issue(call.engine, call.claim, submission_of(call)));
}

template <engine::Derivation kKind>
Task<Answer> post_derived(Call& call) {
  if (!prefers_async(call)) answer_with_the_verdict(call);
  return finish_issue(call, engine::derive(call.engine, call.claim, kKind, call.id<DocumentId>(), submission_of(call)));
}

Task<Answer> resume_document(Call& call, const std::string& id) {
  return finish_issue(call, load_and_transmit(call, id, false));
}

bool is_plain_retry(const Call& call) { return call.body.is_object() && call.body.members().empty(); }

Task<Committed> begin_retry(Call& call) {
  if (!is_plain_retry(call))
    co_return co_await engine::correct(call.engine, call.claim, call.id<DocumentId>(), submission_of(call));
  Committed document = co_await engine::accept_retry(call.engine, call.claim, call.id<DocumentId>());
  if (document) engine::transmit_now(call.engine, *document, true);
  co_return document;
}

Task<Answer> finish_retry(Call& call, Task<Committed> commit) {
  Committed document = co_await commit;
  if (!document) co_return fail(std::move(document.error()));
  const bool is_held = co_await engine::is_held_by_declaration(call.engine, *document);
  const Milestone milestone = is_held || prefers_async(call) ? Milestone::kCommit : Milestone::kVerdict;
  co_return co_await answer_at(call, std::move(*document), milestone, 200);
}

Task<Answer> post_retry(Call& call) { return finish_retry(call, begin_retry(call)); }

Task<Answer> resume_retry(Call& call, const std::string& id) {
  return finish_retry(call, load_and_transmit(call, id, is_plain_retry(call)));
}

Task<Answer> finish_invalidation(Call& call, Task<Committed> commit) {
  Committed document = co_await commit;
  if (!document) co_return fail(std::move(document.error()));
  if (!prefers_async(call)) {
    document = co_await engine::await_milestone(call.engine, std::move(*document), Milestone::kInvalidationVerdict);
  }
  const lifecycle::State& state = document->state;
  if (state.invalidating()) co_return with_document(call, *document, 202);
  if (state.status == Status::kInvalidated) co_return with_document(call, *document, 200);
  co_return rejection(engine::view_of(call.engine, call.tenant(), *document),
                      "La invalidación fue rechazada y el documento sigue vigente:", state.invalidation->mh);
}

Task<Answer> post_invalidation(Call& call) {
  return finish_invalidation(call,
                             engine::invalidate(call.engine, call.claim, call.id<DocumentId>(), submission_of(call)));
}
Task<Answer> resume_invalidation(Call& call, const std::string& id) {
  return finish_invalidation(call, load_and_transmit(call, id, false));
}

Task<Answer> show(Call& call, Task<Committed> found, int status) {
  Committed document = co_await found;
  if (!document) co_return fail(std::move(document.error()));
  co_return with_document(call, *document, status);
}

Task<Answer> show_document(Call& call, const std::string& id) {
  return show(call, engine::load_document(call.engine, call.tenant(), DocumentId(id)), 200);
}
Task<Answer> get_document(Call& call) { return show_document(call, call.arguments.at(0)); }

Task<Answer> post_acknowledgement(Call& call) {
  return show(call, engine::acknowledge(call.engine, call.claim, call.id<DocumentId>()), 200);
}

Task<Answer> post_discard(Call& call) {
  return show(call, engine::discard(call.engine, call.claim, call.id<DocumentId>()), 200);
}

Task<Answer> post_link(Call& call) {
  return show(call, engine::renew_link(call.engine, call.claim, call.id<DocumentId>()), 200);
}

Task<Answer> post_mail(Call& call) {
  return show(call, engine::request_mail(call.engine, call.claim, call.id<DocumentId>(), call.body), 202);
}
Task<Answer> resume_mail(Call& call, const std::string& id) {
  return show(call, engine::load_document(call.engine, call.tenant(), DocumentId(id)), 202);
}

Task<Answer> show_preview(Task<engine::Refusable<Json>> made) {
  auto preview = co_await made;
  if (!preview) co_return fail(std::move(preview.error()));
  co_return json_response(*preview);
}

Task<Answer> post_preview(Call& call) {
  if (auto confined = confine_sale(call); !confined) return refused(std::move(confined.error()));
  return show_preview(engine::preview(call.engine, call.tenant(), submission_of(call)));
}

template <engine::Derivation kKind>
Task<Answer> post_derived_preview(Call& call) {
  return show_preview(
      engine::preview_derived(call.engine, call.tenant(), kKind, call.id<DocumentId>(), submission_of(call)));
}

}  // namespace

Routes document_routes() {
  using enum engine::Derivation;
  return {Route::post("/v1/documents", post_document, resume_document),
          Route::harmless_post("/v1/documents/preview", post_preview),
          Route::get("/v1/documents/{id}", get_document),
          Route::post("/v1/documents/{id}/retry", post_retry, resume_retry),
          Route::post("/v1/documents/{id}/refund", post_derived<kRefund>, resume_document),
          Route::harmless_post("/v1/documents/{id}/refund/preview", post_derived_preview<kRefund>),
          Route::post("/v1/documents/{id}/reissue", post_derived<kReissue>, resume_document),
          Route::harmless_post("/v1/documents/{id}/reissue/preview", post_derived_preview<kReissue>),
          Route::post("/v1/documents/{id}/invalidate", post_invalidation, resume_invalidation),
          Route::post("/v1/documents/{id}/discard", post_discard, show_document),
          Route::post("/v1/documents/{id}/acknowledge", post_acknowledgement, show_document),
          Route::post("/v1/documents/{id}/link", post_link, show_document),
          Route::post("/v1/documents/{id}/email", post_mail, resume_mail)};
}

}  // namespace sudte::api
