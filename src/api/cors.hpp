#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "http/message.hpp"

namespace sudte::api {

// Lets pages of the given origins call the API from a browser. A key travels in a header and never in a cookie, so a
// page gets nothing unless it holds one.

// As a browser would send it, or "*".
[[nodiscard]] Result<std::string> checked_origin(std::string_view text);

// The answer to a browser that asks whether it may call a path that has those methods.
std::optional<http::Response> preflight(std::span<const std::string> origins, const http::Request& request,
                                        std::span<const std::string> methods);
void allow_origin(std::span<const std::string> origins, const http::Request& request, http::Response& response);

}  // namespace sudte::api
