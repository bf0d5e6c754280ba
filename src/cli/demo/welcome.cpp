#include "cli/demo/welcome.hpp"

#include <iostream>

#include "base/text.hpp"

namespace sudte::cli {

void print_demo_welcome(const std::string& url, const std::string& ministry_url, const DemoIssuers& issuers,
                        const DemoFolder& folder) {
  const std::string& key = issuers.owner_key;
  const std::string what_is_kept =
      folder.is_kept() ? concat("all is kept in ", folder.location().folder.string()) : "nothing is kept after Ctrl-C";
  std::cout
      << "sudte is ready, with a simulated MH. Nothing here has legal value, and " << what_is_kept << ".\n\n"
      << "  API key   " << key << "\n"
      << "  Console   " << url << "/#key=" << key << "\n"
      << "  Mailbox   " << ministry_url << "/demo/mail\n\n"
      << "A till's key only sells. An operator's sees three issuers, one of them in trouble, and adds more.\n\n"
      << "  Till key      " << issuers.till_key << "\n"
      << "  Till          " << url << "/#key=" << issuers.till_key << "\n"
      << "  Operator key  " << issuers.operator_key << "\n"
      << "  Operator      " << url << "/#key=" << issuers.operator_key << "\n"
      << "  Certificate   " << ministry_url << "/demo/certificate?nit=" << SampleCertificates::kFreeNit << "\n"
      << "                For a new issuer of that NIT. Its password is " << SampleCertificates::kPassword
      << ", and the API's is " << SampleCertificates::kApiPassword << "\n\n"
      << "Issue a factura. Paste it again: the answer is replayed, and no second document is made.\n\n"
      << "curl -i " << url << "/v1/documents \\\n"
      << "  -H 'Authorization: Bearer " << key << "' \\\n"
      << "  -H 'Idempotency-Key: venta-0001' -H 'Content-Type: application/json' \\\n"
      << R"(  -d '{"type": "01", "external_id": "venta-0001", "items": [{"description": "Café molido 400 g", )"
      << R"("quantity": 2, "unit_price": "5.65"}]}')"
      << "\n\n"
      << "To rehearse an outage, switch MH off and sell again, each time with a new key and external_id. After a few\n"
      << "seconds sales are issued in contingency. Switch MH on, and watch the backlog drain in the console.\n"
      << "The customer of a sale that has no seal yet gets a slip: put the id of its 202 in place of ID.\n\n"
      << "  Off:      curl -X POST " << ministry_url << "/simulator/off\n"
      << "  On:       curl -X POST " << ministry_url << "/simulator/on\n"
      << "  Backlog:  curl " << url << "/v1/contingencies -H 'Authorization: Bearer " << key << "'\n"
      << "  Slip:     curl -o slip.pdf '" << url << "/v1/documents/ID/pdf?format=receipt' -H 'Authorization: Bearer "
      << key << "'\n"
      << "  Reject the next sale:  curl " << ministry_url << R"(/simulator/faults -d '{"fault": "reject"}')" << "\n"
      << "  Lose the next reply:   curl " << ministry_url << R"(/simulator/faults -d '{"fault": "lose_reply"}')" << "\n"
      << std::flush;
}

}  // namespace sudte::cli
