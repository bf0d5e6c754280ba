#pragma once

#include <string>

#include "base/time.hpp"
#include "http/server.hpp"

namespace sudte::cli {

// A month of an invented shop's sales, with a refund, a reissue, an invalidation, a warning and a rejection to
// correct. They go through the API, as a till's would.
Task<> issue_demo_history(http::Service& gateway, std::string api_key, Instant now);
// For another issuer: three sales of today. One in trouble also has two rejections, and an e-mail that fails.
Task<> issue_few_demo_sales(http::Service& gateway, std::string api_key, Instant now, bool is_in_trouble);

}  // namespace sudte::cli
