#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/time.hpp"
#include "signing/signer.hpp"

namespace sudte::signing {

struct CertificateError : Error {
  enum class Cause { kOtherFile, kDamaged, kWrongPassword, kPublicKeysPassword };

  Cause cause = Cause::kDamaged;
};

// The .crt file that MH gives an issuer. It is XML, not X.509, and holds the private key in the clear beside a hash
// of its password.
class Certificate final : public Signer {
 public:
  // Success means that the key has made a signature which the file's public key verifies.
  [[nodiscard]] static Result<std::shared_ptr<const Certificate>, CertificateError> open(std::string_view xml,
                                                                                         std::string_view password);
  Certificate(const Certificate&) = delete;
  Certificate& operator=(const Certificate&) = delete;
  ~Certificate() override;

  [[nodiscard]] Result<std::string> sign(std::string_view payload) const override;

  // Digits alone. Empty if the file names none.
  const std::string& nit() const { return nit_; }
  // DER SubjectPublicKeyInfo.
  const std::string& public_key() const { return public_key_; }
  std::optional<Instant> expires_at() const { return expires_at_; }

 private:
  class KeyPool;
  Certificate();

  std::unique_ptr<KeyPool> keys_;
  std::string nit_;
  std::string public_key_;
  std::optional<Instant> expires_at_;
};

// A .crt file with a fresh RSA-2048 key, for the demo and for tests. MH does not know it.
std::string make_certificate(std::string_view nit, std::string_view password,
                             std::optional<Instant> expires_at = std::nullopt);

}  // namespace sudte::signing
