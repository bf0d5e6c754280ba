#pragma once

#include "base/json.hpp"
#include "operations/certification/gateway_client.hpp"
#include "operations/progress.hpp"

namespace sudte::operations {

// Starts the gateway's certification with that request, and tells how it goes until it ends. Once `is_interrupted`, it
// stops it, and gives up.
void certify(GatewayClient& gateway, const Json& request, const bool& is_interrupted, Progress& progress);

}  // namespace sudte::operations
