#pragma once

#include <functional>
#include <memory>
#include <string>

#include "signing/signer.hpp"
#include "signing/vault.hpp"
#include "store/tables/accounts.hpp"

namespace sudte::engine {

// What MH gave an issuer for one environment.
struct Credentials {
  std::string certificate;  // The text of the .crt file.
  std::string certificate_password;
  std::string api_password;
};

// The value of store::Scope::credentials. It opens for that scope alone.
std::string encrypt_credentials(const signing::Vault& vault, store::ScopeId scope, const Credentials& credentials);
[[nodiscard]] Result<Credentials> decrypt_credentials(const signing::Vault& vault, const store::Scope& scope);

using SignerOpener = std::function<Result<std::shared_ptr<const signing::Signer>>(const Credentials&)>;
Result<std::shared_ptr<const signing::Signer>> open_certificate(const Credentials& credentials);

}  // namespace sudte::engine
