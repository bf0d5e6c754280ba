#include "http/url.hpp"

#include <algorithm>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <charconv>

#include "base/text.hpp"

namespace sudte::http {
namespace {

std::string form_decoded(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, '+', ' ');
  return percent_decoded(spaced);
}

}  // namespace

std::optional<Url> parse_url(std::string_view text) {
  const auto url = boost::urls::parse_uri(text);
  if (!url || url->encoded_host().empty()) return std::nullopt;
  if (!url->port().empty() && url->port_number() == 0) return std::nullopt;  // Zero, or past 65535.
  return Url{lower_case(url->scheme()), lower_case(url->host_address()), url->port_number(), url->has_userinfo()};
}

std::string form_encode(const Fields& fields) {
  const auto encoded = [](std::string_view text) { return boost::urls::encode(text, boost::urls::unreserved_chars); };
  std::string form;
  for (const auto& [name, value] : fields.all)
    form += concat(form.empty() ? "" : "&", encoded(name), "=", encoded(value));
  return form;
}

Fields form_decode(std::string_view text) {
  Fields fields;
  for (const std::string_view pair : split(text, '&')) {
    if (pair.empty()) continue;
    const size_t equals = pair.find('=');
    fields.add(form_decoded(pair.substr(0, equals)),
               equals == std::string_view::npos ? "" : form_decoded(pair.substr(equals + 1)));
  }
  return fields;
}

// Boost.URL refuses a whole text for one stray '%', which people do type in a search.
std::string percent_decoded(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    auto byte = static_cast<unsigned char>(text.front());
    const std::string_view digits = text.substr(1, 2);
    const bool is_escape = byte == '%' && digits.size() == 2 &&
                           std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end();
    plain += is_escape ? static_cast<char>(byte) : text.front();
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return plain;
}

}  // namespace sudte::http
