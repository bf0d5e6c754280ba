#pragma once

#include <string>

#include "base/json.hpp"
#include "http/curl_client.hpp"

namespace sudte::operations {

// A blocking client of a gateway's public API. It repeats what may be repeated, and gives up on any other problem.
class GatewayClient {
 public:
  GatewayClient(http::EventLoop& loop, http::CurlClient& http, std::string url, std::string api_key)
      : loop_(loop), http_(http), url_(std::move(url)), api_key_(std::move(api_key)) {}

  Json get(const std::string& path);
  Json post(const std::string& path, const std::string& idempotency_key, const Json& body = Json::object());
  void pause(Duration delay);

 private:
  // With no idempotency key, it is a GET.
  Json call(const std::string& path, const std::string& idempotency_key, const std::string& body);

  http::EventLoop& loop_;
  http::CurlClient& http_;
  std::string url_;
  std::string api_key_;
};

}  // namespace sudte::operations
