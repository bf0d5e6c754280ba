#include "cli/demo/certificates.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "signing/certificate.hpp"

namespace sudte::cli {

std::string SampleCertificates::make(std::string_view nit, std::optional<Instant> expires_at) {
  std::string xml = signing::make_certificate(nit, kPassword, expires_at);
  must(ministry_.register_issuer(nit, kApiPassword, signing::Certificate::open(xml, kPassword).value()->public_key()));
  return xml;
}

std::string SampleCertificates::lasting(std::string_view nit) {
  const std::filesystem::path file = folder_ / concat(nit, ".crt");
  if (!std::filesystem::exists(file)) must(write_secret_file(file, make(nit)));
  return must(read_file(file));
}

}  // namespace sudte::cli
