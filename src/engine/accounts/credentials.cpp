#include "engine/accounts/credentials.hpp"

#include "base/bytes.hpp"
#include "signing/certificate.hpp"
#include "store/sql/packing.hpp"

namespace sudte::engine {
namespace {

std::string credentials_context(store::ScopeId scope) {
  return "credentials/" + std::to_string(static_cast<int64_t>(scope));
}

}  // namespace

std::string encrypt_credentials(const signing::Vault& vault, store::ScopeId scope, const Credentials& credentials) {
  const Json plain = Json::object({{"certificate", base64(credentials.certificate)},
                                   {"certificate_password", credentials.certificate_password},
                                   {"api_password", credentials.api_password}});
  return vault.encrypt(plain.dump(), credentials_context(scope));
}

Result<Credentials> decrypt_credentials(const signing::Vault& vault, const store::Scope& scope) {
  const auto opened = vault.decrypt(scope.credentials, credentials_context(scope.id));
  if (!opened) {
    return failure(
        "this master key does not open the stored credentials: use the master.key file, or the SUDTE_MASTER_KEY, "
        "that the accounts were created with");
  }
  const Json plain = store::parse_stored(*opened);
  return Credentials{from_base64(plain["certificate"].text()).value_or(""), plain["certificate_password"].text(),
                     plain["api_password"].text()};
}

Result<std::shared_ptr<const signing::Signer>> open_certificate(const Credentials& credentials) {
  return signing::Certificate::open(credentials.certificate, credentials.certificate_password);
}

Result<void> check_master_key(store::Connection& db, const signing::Vault& vault) {
  const auto first = store::find_scope(db, store::ScopeId{1});
  if (!first) return {};
  return decrypt_credentials(vault, *first).map([](const Credentials&) {});
}

}  // namespace sudte::engine
