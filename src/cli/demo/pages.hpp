#pragma once

#include "cli/demo/certificates.hpp"
#include "cli/demo/mailbox.hpp"

namespace sudte::cli {

// What stands for the world outside the gateway, on one port: the mailbox and the sample certificates under /demo, and
// the simulated MH for every other path.
class DemoPages final : public http::Service {
 public:
  DemoPages(simulator::Simulator& ministry, const DemoMailbox& mailbox, SampleCertificates& certificates)
      : ministry_(ministry), mailbox_(mailbox), certificates_(certificates) {}

  Task<http::Response> handle(http::Request request) override;
  http::Response refuse(http::Refusal refusal) override { return ministry_.refuse(refusal); }

 private:
  http::Response mail_page() const;
  http::Response attachment(const http::Fields& query) const;
  http::Response certificate(const http::Fields& query);

  simulator::Simulator& ministry_;
  const DemoMailbox& mailbox_;
  SampleCertificates& certificates_;
};

}  // namespace sudte::cli
