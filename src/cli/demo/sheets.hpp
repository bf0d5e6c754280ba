#pragma once

#include <string>

#include "http/server.hpp"

namespace sudte::cli {

// The shop's customers and products, and one batch of orders, each sent to the API as a sheet.
Task<> load_demo_sheets(http::Service& gateway, std::string api_key);

}  // namespace sudte::cli
