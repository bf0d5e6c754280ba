#include "engine/outbox/webhooks.hpp"

#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/documents/view.hpp"

namespace sudte::api {
namespace {

enum class Secret { kHidden, kShown };

Json webhook_view(const store::Webhook& webhook) {
  return Json::object({{"id", webhook.id},
                       {"url", webhook.url},
                       {"events", webhook.types.empty() ? Json() : Json(webhook.types)},
                       {"created_at", rfc3339(webhook.created_at)},
                       {"rotated_at", engine::view_of(webhook.rotated_at)},
                       {"failing_since", engine::view_of(webhook.failing_since)},
                       {"disabled_at", engine::view_of(webhook.disabled_at)}});
}

Json attempt_view(const store::WebhookAttempt& attempt) {
  return Json::object({{"id", std::to_string(attempt.serial)},
                       {"event_id", attempt.event_id},
                       {"attempt", attempt.attempt},
                       {"at", rfc3339(attempt.created_at)},
                       {"delivered", attempt.status / 100 == 2},
                       {"status", attempt.status == 0 ? Json() : Json(attempt.status)},
                       {"error", Json::or_null(attempt.error)},
                       {"next_attempt_at", engine::view_of(attempt.next_attempt_at)}});
}

Task<Answer> show_webhook(Call& call, const std::string& id, int status, Secret secret) {
  const WebhookId webhook_id(id);
  auto webhook = co_await engine::load_webhook(call.engine, call.tenant(), webhook_id);
  if (!webhook) co_return fail(std::move(webhook.error()));
  Json view = webhook_view(*webhook);
  if (secret == Secret::kShown) {
    view.add("secret", engine::secrets_of(call.engine.vault, *webhook, call.engine.clock.now()).front());
  }
  co_return status == 200 ? json_response(view) : located(view, status, "/v1/webhooks/" + id);
}

Task<Answer> show_created(Call& call, const std::string& id) { return show_webhook(call, id, 201, Secret::kShown); }
Task<Answer> show_rotated(Call& call, const std::string& id) { return show_webhook(call, id, 200, Secret::kShown); }
Task<Answer> show_queued(Call& call, const std::string& id) { return show_webhook(call, id, 202, Secret::kHidden); }
Task<Answer> show_enabled(Call& call, const std::string& id) { return show_webhook(call, id, 200, Secret::kHidden); }
Task<Answer> get_webhook(Call& call) { return show_webhook(call, call.arguments.at(0), 200, Secret::kHidden); }

Task<Answer> post_webhook(Call& call) {
  auto webhook = co_await engine::subscribe(call.engine, call.claim, call.body);
  co_return co_await then_show(call, webhook, show_created);
}

Task<Answer> post_rotation(Call& call) {
  const auto id = call.id<WebhookId>();
  auto webhook = co_await engine::rotate_secret(call.engine, call.claim, id);
  co_return co_await then_show(call, webhook, show_rotated);
}

Task<Answer> post_enabling(Call& call) {
  const auto id = call.id<WebhookId>();
  auto webhook = co_await engine::enable_webhook(call.engine, call.claim, id);
  co_return co_await then_show(call, webhook, show_enabled);
}

Task<Answer> post_resend(Call& call) {
  const auto id = call.id<WebhookId>();
  auto webhook = co_await engine::resend_event(call.engine, call.claim, id, call.body);
  co_return co_await then_show(call, webhook, show_queued);
}

Task<Answer> list_webhooks(Call& call) {
  Query query(call);
  const store::PageRequest page = co_await query.page(store::Listed::kWebhooks);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const auto webhooks = co_await engine::list_webhooks(call.engine, call.tenant(), page);
  co_return list_response(webhooks, webhook_view);
}

Task<Answer> list_attempts(Call& call) {
  Query query(call);
  const store::PageRequest page = query.numbered_page();
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const auto id = call.id<WebhookId>();
  auto attempts = co_await engine::list_attempts(call.engine, call.tenant(), id, page);
  if (!attempts) co_return fail(std::move(attempts.error()));
  co_return list_response(*attempts, attempt_view);
}

Task<Answer> remove_webhook(Call& call) {
  const auto id = call.id<WebhookId>();
  auto removed = co_await engine::unsubscribe(call.engine, call.claim, id);
  if (!removed) co_return fail(std::move(removed.error()));
  co_return http::Response{.status = 204};
}

}  // namespace

Routes webhook_routes() {
  return {Route::secret_post("/v1/webhooks", post_webhook, show_created),
          Route::get("/v1/webhooks", list_webhooks),
          Route::get("/v1/webhooks/{id}", get_webhook),
          Route::remove("/v1/webhooks/{id}", remove_webhook),
          Route::get("/v1/webhooks/{id}/attempts", list_attempts),
          Route::secret_post("/v1/webhooks/{id}/rotate", post_rotation, show_rotated),
          Route::post("/v1/webhooks/{id}/enable", post_enabling, show_enabled),
          Route::post("/v1/webhooks/{id}/resend", post_resend, show_queued)};
}

}  // namespace sudte::api
