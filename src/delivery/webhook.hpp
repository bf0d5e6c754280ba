#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/random.hpp"
#include "base/time.hpp"
#include "http/client.hpp"

// Standard Webhooks (standardwebhooks.com). Pure: the caller sends the request and keeps the schedule.
namespace sudte::delivery {

// "whsec_" and 32 random bytes in base64.
std::string new_webhook_secret(Random& random);

// Carries one signature for each secret, so that a receiver may hold any of them during a rotation. `id` stays the
// same through a delivery's attempts.
http::Post webhook_request(std::string_view url, std::span<const std::string> secrets, std::string_view id, Instant now,
                           std::string body, bool allow_private);

// Why the URL cannot receive webhooks, in Spanish. No name is looked up.
std::optional<std::string> webhook_url_fault(std::string_view url, bool allow_private);

// The wait after that many failed attempts, counted from 1. Nothing once the last one has failed, about three days
// after the first.
std::optional<Duration> next_delivery_delay(int failed_attempts, Random& random);

// The wait that a Retry-After header asks for, in seconds or as an HTTP date, up to a day. Zero if it is illegible.
Duration requested_delay(std::string_view retry_after, Instant now);

}  // namespace sudte::delivery
