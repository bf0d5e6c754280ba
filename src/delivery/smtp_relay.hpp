#pragma once

#include <string>

#include "base/result.hpp"
#include "base/time.hpp"
#include "delivery/mail_headers.hpp"
#include "delivery/mailer.hpp"

namespace sudte::delivery {

// The server that takes the mail: SmtpSettings, checked and taken apart.
struct SmtpRelay {
  // No error repeats the URL, which may hold a password.
  [[nodiscard]] static Result<SmtpRelay> from(const SmtpSettings& settings);

  std::string url;  // Without the credentials.
  std::string user;
  std::string password;
  bool requires_tls = true;
  std::string ca_file;
  Duration timeout{};
  Mailbox sender;
};

}  // namespace sudte::delivery
