#pragma once

#include <optional>
#include <string>
#include <vector>

#include "operations/certification/gateway_client.hpp"
#include "operations/certification/samples.hpp"
#include "operations/progress.hpp"

namespace sudte::operations {

struct CertificationPlan {
  std::vector<std::string> types;
  std::optional<int> count;  // Of each type and each event, in place of MH's minimum.
  Parties parties;
  int run = 1;             // Another number starts from nothing.
  bool wants_all = false;  // Then the types that the issuer cannot issue are left out, and not refused.
};

// Has the gateway seal, in MH's test environment, the documents and events that MH asks of a new issuer.
//
// Each step is a document with an external_id of its own, so the gateway's records say what is done, for ever, and
// running it again goes on from there. It gives up at the first rejection, and the next run replaces that document.
// Once `is_interrupted`, it gives up at the next step. A contingency that it declares is ended on every way out, and
// after a crash by the next run.
void certify(GatewayClient& gateway, const CertificationPlan& plan, const Clock& clock, const bool& is_interrupted,
             Progress& progress);

}  // namespace sudte::operations
