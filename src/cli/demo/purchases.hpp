#pragma once

#include <string>

#include "fiscal/issuer.hpp"
#include "http/server.hpp"

namespace sudte::cli {

// What invented suppliers sent the shop in the last month, imported through the API. One file lacks its seal.
Task<> import_demo_purchases(http::Service& gateway, std::string api_key, fiscal::Issuer shop, Instant now);

}  // namespace sudte::cli
