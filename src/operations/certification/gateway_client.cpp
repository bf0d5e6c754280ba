#include "operations/certification/gateway_client.hpp"

#include "operations/failure.hpp"

namespace sudte::operations {
namespace {

constexpr int kCallsPerRequest = 3;
constexpr Duration kPauseBetweenCalls = std::chrono::seconds(1);
constexpr Duration kGatewayTimeout = std::chrono::seconds(60);

std::string problem_text(int status, const Json& problem) {
  std::string text = concat("answered ", std::to_string(status), " ", problem["detail"].text());
  for (const Json& error : problem["errors"].elements()) {
    text += concat(" ", error["pointer"].text(), ": ", error["detail"].text());
  }
  return text;
}

}  // namespace

Json GatewayClient::get(const std::string& path) { return call(path, {}, {}); }

Json GatewayClient::post(const std::string& path, const std::string& idempotency_key, const Json& body) {
  return call(path, idempotency_key, body.dump());
}

void GatewayClient::pause(Duration delay) { http::run_until_done(loop_, sleep_for(loop_, delay)); }

Json GatewayClient::call(const std::string& path, const std::string& idempotency_key, const std::string& body) {
  const bool is_post = !idempotency_key.empty();
  http::Post request{.url = url_ + path, .body = body, .timeout = kGatewayTimeout};
  request.headers.add("Authorization", "Bearer " + api_key_);
  if (is_post) {
    request.headers.add("Idempotency-Key", idempotency_key);
    request.headers.add("Content-Type", "application/json");
  }
  for (int calls = 1;; ++calls) {
    const auto response = http::run_until_done(loop_, is_post ? http_.post(request) : http_.get(request));
    Json answer = response ? Json::parse(response->body).value_or(Json()) : Json();
    if (answer.is_object() && response->status < 300) return answer;
    if (calls == kCallsPerRequest || (response && !answer["retryable"].is_true())) {
      give_up("the gateway at ", url_, " ",
              response ? problem_text(response->status, answer) : "did not answer: " + response.error().cause);
    }
    pause(kPauseBetweenCalls);
  }
}

}  // namespace sudte::operations
