#include "delivery/smtp_relay.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/files.hpp"
#include "base/text.hpp"
#include "http/address.hpp"
#include "http/url.hpp"

namespace sudte::delivery {

Result<SmtpRelay> SmtpRelay::from(const SmtpSettings& settings) {
  SmtpRelay relay{.url = std::string(trimmed(settings.url)), .ca_file = settings.ca_file, .timeout = settings.timeout};
  // Cut at the last '@': a user is often an address, and people paste passwords without escaping them.
  const size_t scheme_end = relay.url.find("://");
  if (const size_t at = relay.url.rfind('@'); at != std::string::npos && scheme_end < at) {
    const size_t start = scheme_end + 3;
    const std::string credentials = relay.url.substr(start, at - start);
    const size_t colon = std::min(credentials.find(':'), credentials.size());
    relay.user = http::percent_decoded(credentials.substr(0, colon));
    relay.password = http::percent_decoded(credentials.substr(std::min(colon + 1, credentials.size())));
    relay.url.erase(start, at + 1 - start);
  }
  const auto url = http::parse_url(relay.url);
  if (!url || (url->scheme != "smtp" && url->scheme != "smtps")) {
    return failure("the SMTP URL must be like smtps://USER:PASSWORD@HOST:465 or smtp://USER:PASSWORD@HOST:587");
  }
  // A relay on this machine seldom has a certificate that anything vouches for.
  relay.requires_tls = !http::is_loopback_host(url->host) || !relay.ca_file.empty();

  auto sender = Mailbox::parse(settings.from);
  if (!sender) return failure("the sender must be an e-mail address, alone or as \"Name <address>\"");
  relay.sender = std::move(*sender);
  if (relay.ca_file.empty()) return relay;
  return read_file(relay.ca_file).map([&](const std::string& /*bundle*/) { return std::move(relay); });
}

}  // namespace sudte::delivery
