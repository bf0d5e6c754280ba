#include "simulation/caller.hpp"

#include <algorithm>

namespace sudte::simulation {

Task<Heard> Caller::post(std::string path, std::string key, std::string body, Keys keys) {
  const Instant key_expires_at = world_.now() + std::chrono::days(29);
  const bool is_async = world_.chance(150);
  while (true) {
    co_await wait_for_thaw();
    if (world_.now() >= key_expires_at) co_return Heard();
    http::Request request{.method = "POST", .path = path, .body = body};
    request.headers.add("Idempotency-Key", keys == Keys::kOne ? key : new_key());
    if (is_async) request.headers.add("Prefer", "respond-async");
    auto heard = co_await attempt(std::move(request));
    if (heard) co_return std::move(*heard);
  }
}

Task<Heard> Caller::get(std::string path, http::Fields query) {
  while (true) {
    co_await wait_for_thaw();
    http::Request request{.method = "GET", .path = path, .query = query};
    auto heard = co_await attempt(std::move(request));
    if (heard) co_return std::move(*heard);
  }
}

Task<Json::Array> Caller::whole_list(std::string path, http::Fields filter) {
  Json::Array rows;
  for (bool has_more = true; has_more;) {
    http::Fields query = filter;
    query.add("limit", "100");
    if (!rows.empty()) query.add("starting_after", rows.back()["id"].text());
    const Heard page = co_await get(path, std::move(query));
    std::ranges::copy(page.body["data"].elements(), std::back_inserter(rows));
    has_more = page.body["has_more"].is_true();
  }
  co_return rows;
}

Task<std::optional<Heard>> Caller::attempt(http::Request request) {
  const auto response = co_await cluster_.call(std::move(request));
  if (response) {
    Heard heard{response->status, Json::parse(response->body).value()};
    if (!heard.body["retryable"].is_true()) co_return heard;
  }
  co_await sleep_for(world_, 500ms + world_.up_to(3s));
  co_return std::nullopt;
}

Task<> Caller::wait_for_thaw() {
  while (is_frozen) co_await sleep_for(world_, 1s);
}

}  // namespace sudte::simulation
