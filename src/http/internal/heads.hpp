#pragma once

#include <string>
#include <string_view>

#include "http/internal/request_parser.hpp"
#include "http/message.hpp"

namespace sudte::http {

// Appends "Name: value" as one line, whatever they hold, without its line end.
void append_header(std::string& text, std::string_view name, std::string_view value);

bool status_allows_body(int status);

// The status line, the headers and the empty line. Framing headers come from here alone, never from the response.
std::string response_head(const Response& response, Dialect dialect);

}  // namespace sudte::http
