#include "http/url.hpp"

#include <curl/curl.h>

#include <algorithm>
#include <charconv>
#include <memory>

#include "base/text.hpp"

namespace sudte::http {
namespace {

std::string form_decoded(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, '+', ' ');
  return percent_decoded(spaced);
}

using CurlText = std::unique_ptr<char, decltype(&curl_free)>;

std::optional<std::string> part_of(CURLU* url, CURLUPart part) {
  char* text = nullptr;
  if (curl_url_get(url, part, &text, 0) != CURLUE_OK) return std::nullopt;
  return CurlText(text, curl_free).get();
}

}  // namespace

// libcurl dials, so its reading of the host is the one to check.
std::optional<Url> parse_url(std::string_view text) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
  if (has_control_character(text) ||
      curl_url_set(url.get(), CURLUPART_URL, std::string(text).c_str(), CURLU_NON_SUPPORT_SCHEME) != CURLUE_OK) {
    return std::nullopt;
  }
  std::string host = lower_case(part_of(url.get(), CURLUPART_HOST).value_or(""));
  if (host.starts_with('[')) host = host.substr(1, host.size() - 2);
  if (host.empty()) return std::nullopt;
  return Url{lower_case(part_of(url.get(), CURLUPART_SCHEME).value_or("")), std::move(host),
             static_cast<uint16_t>(parse_integer(part_of(url.get(), CURLUPART_PORT).value_or("")).value_or(0)),
             part_of(url.get(), CURLUPART_USER).has_value()};
}

std::string form_encode(const Fields& fields) {
  std::string form;
  for (const auto& [name, value] : fields.all) {
    form += concat(form.empty() ? "" : "&", percent_encoded(name), "=", percent_encoded(value));
  }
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

std::string percent_encoded(std::string_view text) {
  if (text.empty()) return "";  // libcurl would look for the text's end by itself.
  const CurlText encoded(curl_easy_escape(nullptr, text.data(), static_cast<int>(text.size())), curl_free);
  invariant(encoded != nullptr, "libcurl could not encode a text");
  return encoded.get();
}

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
