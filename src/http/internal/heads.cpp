#include "http/internal/heads.hpp"

#include <algorithm>

#include <boost/beast/http/status.hpp>
#include "base/text.hpp"

namespace sudte::http {
namespace {

void append_within_line(std::string& text, std::string_view part) {
  text += part;
  const auto ends_line = [](char c) { return c == '\r' || c == '\n' || c == '\0'; };
  std::replace_if(text.end() - std::ssize(part), text.end(), ends_line, ' ');
}

std::string_view reason_phrase(int status) {
  const auto known = boost::beast::http::int_to_status(static_cast<unsigned>(status));
  return known == boost::beast::http::status::unknown ? "" : boost::beast::http::obsolete_reason(known);
}

bool is_framing_header(std::string_view name) {
  return equal_ignoring_case(name, "Content-Length") || equal_ignoring_case(name, "Transfer-Encoding") ||
         equal_ignoring_case(name, "Connection");
}

}  // namespace

void append_header(std::string& text, std::string_view name, std::string_view value) {
  append_within_line(text, name);
  text += ": ";
  append_within_line(text, value);
}

bool status_allows_body(int status) { return status >= 200 && status != 204 && status != 304; }

std::string response_head(const Response& response, Dialect dialect) {
  std::string head;
  head.reserve(512);
  head.append("HTTP/1.1 ").append(std::to_string(response.status)).append(" ");
  head.append(reason_phrase(response.status)).append("\r\n");
  for (const auto& [name, value] : response.headers.all) {
    if (is_framing_header(name)) continue;
    append_header(head, name, value);
    head += "\r\n";
  }
  if (status_allows_body(response.status)) {
    if (!response.stream) head.append("Content-Length: ").append(std::to_string(response.body.size())).append("\r\n");
    if (response.stream && !dialect.http_1_0) head += "Transfer-Encoding: chunked\r\n";
  }
  if (!dialect.keep_alive) head += "Connection: close\r\n";
  if (dialect.keep_alive && dialect.http_1_0) head += "Connection: keep-alive\r\n";
  head += "\r\n";
  return head;
}

}  // namespace sudte::http
