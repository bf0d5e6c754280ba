#pragma once

#include <string>

#include "cli/demo/certificates.hpp"
#include "cli/demo/folder.hpp"
#include "fiscal/issuer.hpp"

namespace sudte::cli {

struct DemoIssuers {
  fiscal::Issuer shop;  // The main one. The next two keys are its own.
  std::string owner_key;
  std::string till_key;
  std::string operator_key;
  std::string healthy_key;   // Of the second issuer's owner.
  std::string troubled_key;  // Of the third's, whose certificate is about to expire.
};

// Makes whatever accounts and keys the folder lacks, so it also finishes a first start that was killed, and replaces a
// key that was revoked. Throws if the folder has an account that gets its seals elsewhere.
DemoIssuers prepare_demo_issuers(DemoFolder& folder, simulator::Simulator& ministry, SampleCertificates& certificates,
                                 const Clock& clock, Random& random);

}  // namespace sudte::cli
