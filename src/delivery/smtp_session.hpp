#pragma once

#include <atomic>

#include "base/result.hpp"
#include "delivery/mailer.hpp"
#include "delivery/smtp_relay.hpp"
#include "http/curl.hpp"

namespace sudte::delivery {

// Hands messages to a relay, each on a new connection, and blocks while it does. One thread.
class SmtpSession {
 public:
  // A message under way fails within about a second of `abandoned` becoming true.
  SmtpSession(const SmtpRelay& relay, std::atomic<bool>& abandoned);

  [[nodiscard]] Result<void, MailFailure> send(const Mail& mail);

 private:
  const SmtpRelay& relay_;
  http::curl::Handle handle_;  // Kept, since it caches the parsed certificate authorities.
};

}  // namespace sudte::delivery
