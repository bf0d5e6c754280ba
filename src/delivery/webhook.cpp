#include "delivery/webhook.hpp"

#include <curl/curl.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>
#include <vector>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "http/address.hpp"
#include "http/url.hpp"

namespace sudte::delivery {
namespace {

constexpr std::string_view kSecretPrefix = "whsec_";
constexpr size_t kMaxWebhookUrlBytes = 2048;
constexpr Duration kWebhookTimeout = std::chrono::seconds(15);

std::string webhook_signature(std::string_view secret, std::string_view signed_content) {
  const auto key = secret.starts_with(kSecretPrefix) ? from_base64(secret.substr(kSecretPrefix.size())) : std::nullopt;
  invariant(key.has_value(), "a webhook secret comes from new_webhook_secret()");
  return concat("v1,", base64(hmac_sha256(*key, signed_content)));
}

}  // namespace

std::string new_webhook_secret(Random& random) { return concat(kSecretPrefix, base64(random.bytes(32))); }

http::Post webhook_request(std::string_view url, std::span<const std::string> secrets, std::string_view id, Instant now,
                           std::string body, bool allow_private) {
  std::string timestamp = std::to_string(std::chrono::floor<std::chrono::seconds>(now).time_since_epoch().count());
  const std::string signed_content = concat(id, ".", timestamp, ".", body);
  std::vector<std::string> signatures;
  for (const std::string& secret : secrets) signatures.push_back(webhook_signature(secret, signed_content));

  http::Post post{
      .url = std::string(url), .body = std::move(body), .timeout = kWebhookTimeout, .public_only = !allow_private};
  post.headers.add("Content-Type", "application/json");
  post.headers.add("webhook-id", std::string(id));
  post.headers.add("webhook-timestamp", std::move(timestamp));
  post.headers.add("webhook-signature", joined(signatures, " "));
  return post;
}

std::optional<std::string> webhook_url_fault(std::string_view url, bool allow_private) {
  if (url.size() > kMaxWebhookUrlBytes) {
    return concat("La URL pasa de ", std::to_string(kMaxWebhookUrlBytes), " caracteres.");
  }
  const auto parts = http::parse_url(url);
  if (!parts) return "Debe ser una URL completa, sin espacios ni tildes, como https://example.com/avisos.";
  if (parts->scheme != "https" && parts->scheme != "http") return "La URL debe empezar con https://.";
  // A URL is listed and logged, so it is no place for a password.
  if (parts->has_credentials) return "La URL no puede llevar usuario ni contraseña: cada aviso va firmado.";
  if (allow_private) return std::nullopt;

  constexpr std::string_view kRemedy = " Para permitirlo, inicie sudte con --allow-private-webhooks.";
  if (!http::is_public_host(parts->host)) return concat("La URL apunta a una dirección privada o local.", kRemedy);
  if (parts->scheme == "http") return concat("La URL usa http en lugar de https.", kRemedy);
  return std::nullopt;
}

std::optional<Duration> next_delivery_delay(int failed_attempts, Random& random) {
  using namespace std::chrono_literals;
  static constexpr auto kDelays = std::to_array<Duration>({5s, 30s, 5min, 30min, 2h, 5h, 10h, 14h, 18h, 22h});
  if (failed_attempts > std::ssize(kDelays)) return std::nullopt;
  // A tenth either way, so that deliveries which failed together do not come back together.
  const auto thousandths = static_cast<int64_t>(900 + random.below(201));
  return kDelays.at(static_cast<size_t>(failed_attempts - 1)) * thousandths / 1000;
}

Duration requested_delay(std::string_view retry_after, Instant now) {
  using std::chrono::seconds;
  constexpr seconds kLongest = std::chrono::hours(24);
  if (retry_after.empty()) return {};
  seconds asked{};
  if (retry_after.find_first_not_of("0123456789") == std::string_view::npos) {
    asked = seconds(parse_integer(retry_after).value_or(kLongest.count()));
  } else if (const std::time_t date = curl_getdate(std::string(retry_after).c_str(), nullptr); date > 0) {
    asked = seconds(date) - std::chrono::floor<seconds>(now).time_since_epoch();
  }
  return std::clamp(asked, seconds::zero(), kLongest);
}

}  // namespace sudte::delivery
