#include "engine/accounts/credentials.hpp"

#include "base/bytes.hpp"
#include "signing/certificate.hpp"
#include "store/sql/packing.hpp"
#include "store/upkeep/secrets.hpp"

namespace sudte::engine {

std::string encrypt_credentials(const signing::Vault& vault, store::ScopeId scope, const Credentials& credentials) {
  const Json plain = Json::object({{"certificate", base64(credentials.certificate)},
                                   {"certificate_password", credentials.certificate_password},
                                   {"api_password", credentials.api_password}});
  return vault.encrypt(plain.dump(), store::credentials_context(scope));
}

Result<Credentials> decrypt_credentials(const signing::Vault& vault, const store::Scope& scope) {
  const auto opened = vault.decrypt(scope.credentials, store::credentials_context(scope.id));
  if (!opened) {
    return failure(
        "this master key does not open the stored credentials: use the master.key file, or the SUDTE_MASTER_KEY, "
        "that they were encrypted with. A backup from before a rotation needs its master.key.until-… file");
  }
  const Json plain = store::parse_stored(*opened);
  return Credentials{from_base64(plain["certificate"].text()).value_or(""), plain["certificate_password"].text(),
                     plain["api_password"].text()};
}

Result<std::shared_ptr<const signing::Signer>> open_certificate(const Credentials& credentials) {
  auto certificate = signing::Certificate::open(credentials.certificate, credentials.certificate_password);
  if (!certificate) return failure(certificate.error().message);
  return std::move(*certificate);
}

}  // namespace sudte::engine
