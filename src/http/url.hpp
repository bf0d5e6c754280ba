#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "http/message.hpp"

namespace sudte::http {

struct Url {
  std::string scheme;  // Lower case.
  std::string host;    // Lower case and percent-decoded; an IPv6 address has no brackets.
  uint16_t port = 0;   // Zero when the URL names none.
  bool has_credentials = false;
};

// Nothing unless the text is an absolute URL with a host.
std::optional<Url> parse_url(std::string_view text);

// application/x-www-form-urlencoded, which is also a query's syntax: '+' is a space.
std::string form_encode(const Fields& fields);
Fields form_decode(std::string_view text);

// Leaves only letters, digits and -._~ as they are.
std::string percent_encoded(std::string_view text);
// A '%' that starts no escape stays as it is.
std::string percent_decoded(std::string_view text);

}  // namespace sudte::http
