#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

struct evp_pkey_st;

// Compact JWS with the one header that MH takes, {"alg":"RS512"}. Payloads and signatures are raw bytes.
namespace sudte::signing {

// HEADER.PAYLOAD: the bytes that are signed.
std::string signing_input(std::string_view payload);
// HEADER.PAYLOAD.SIGNATURE
std::string compact_jws(std::string_view payload, std::string_view signature);

struct Jws {
  std::string payload;
  std::string signature;
};

// Nothing unless compact_jws() could have written the text. The signature is not checked.
std::optional<Jws> split_jws(std::string_view text);

// Safe to call from any thread.
class Verifier {
 public:
  // An RSA key as DER SubjectPublicKeyInfo.
  [[nodiscard]] static Result<Verifier> from_public_key(std::string_view der);
  bool verifies(std::string_view payload, std::string_view signature) const;

 private:
  explicit Verifier(std::shared_ptr<evp_pkey_st> key) : key_(std::move(key)) {}
  std::shared_ptr<evp_pkey_st> key_;
};

}  // namespace sudte::signing
