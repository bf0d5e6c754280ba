#include "signing/jws.hpp"

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "signing/rsa.hpp"

namespace sudte::signing {
namespace {

constexpr std::string_view kHeader = "eyJhbGciOiJSUzUxMiJ9";  // {"alg":"RS512"}

// The signature covers the text, so another spelling of the same bytes is another JWS.
std::optional<std::string> from_exact_base64url(std::string_view text) {
  auto bytes = from_base64(text);
  if (!bytes || base64url(*bytes) != text) return std::nullopt;
  return bytes;
}

}  // namespace

std::string signing_input(std::string_view payload) { return concat(kHeader, ".", base64url(payload)); }

std::string compact_jws(std::string_view payload, std::string_view signature) {
  return concat(kHeader, ".", base64url(payload), ".", base64url(signature));
}

std::optional<Jws> split_jws(std::string_view text) {
  const auto parts = split(text, '.');
  if (parts.size() != 3 || parts[0] != kHeader) return std::nullopt;
  auto payload = from_exact_base64url(parts[1]);
  auto signature = from_exact_base64url(parts[2]);
  if (!payload || !signature) return std::nullopt;
  return Jws{std::move(*payload), std::move(*signature)};
}

Result<Verifier> Verifier::from_public_key(std::string_view der) {
  rsa::Key key = rsa::read_public_key(der);
  if (!key) return failure("the public key is damaged");
  if (!rsa::is_rsa(*key)) return failure("the public key is not an RSA key");
  return Verifier(std::move(key));
}

bool Verifier::verifies(std::string_view payload, std::string_view signature) const {
  return rsa::verifies(*key_, signing_input(payload), signature);
}

}  // namespace sudte::signing
