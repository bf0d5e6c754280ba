#include "signing/vault.hpp"

#include <sodium.h>
#include <algorithm>

#include "base/bytes.hpp"

namespace sudte::signing {
namespace {

constexpr char kCipherVersion = 1;
constexpr size_t kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr size_t kPrefixBytes = 1 + kNonceBytes;
constexpr size_t kOverheadBytes = kPrefixBytes + crypto_aead_xchacha20poly1305_ietf_ABYTES;

// What is stored depends on these: never change them.
constexpr const char* kDerivationContext = "sudtekey";
constexpr uint64_t kEncryptionKeyId = 1;
constexpr uint64_t kTaggingKeyId = 2;
constexpr std::string_view kTaggingKeyContext = "tagging-key";

}  // namespace

Vault::Vault(std::string_view master_key) {
  invariant(sodium_init() >= 0, "libsodium cannot start");
  invariant(master_key.size() == kKeyBytes, "a master key has 32 bytes");
  crypto_kdf_derive_from_key(encryption_key_.data(), kKeyBytes, kEncryptionKeyId, kDerivationContext,
                             as_bytes(master_key));
  crypto_kdf_derive_from_key(tagging_key_.data(), kKeyBytes, kTaggingKeyId, kDerivationContext, as_bytes(master_key));
}

Vault::~Vault() {
  sodium_memzero(encryption_key_.data(), kKeyBytes);
  sodium_memzero(tagging_key_.data(), kKeyBytes);
}

std::string Vault::encrypt(std::string_view plain, std::string_view context) const {
  std::string encrypted(plain.size() + kOverheadBytes, kCipherVersion);
  unsigned char* const nonce = as_writable_bytes(encrypted) + 1;
  randombytes_buf(nonce, kNonceBytes);
  crypto_aead_xchacha20poly1305_ietf_encrypt(nonce + kNonceBytes, nullptr, as_bytes(plain), plain.size(),
                                             as_bytes(context), context.size(), nullptr, nonce, encryption_key_.data());
  return encrypted;
}

Result<std::string> Vault::decrypt(std::string_view encrypted, std::string_view context) const {
  if (encrypted.size() < kOverheadBytes) return failure("a stored secret is damaged: it is too short");
  if (encrypted.front() != kCipherVersion)
    return failure("a stored secret is damaged, or was written by a newer sudte");
  std::string plain(encrypted.size() - kOverheadBytes, '\0');
  const unsigned char* const nonce = as_bytes(encrypted) + 1;
  if (crypto_aead_xchacha20poly1305_ietf_decrypt(as_writable_bytes(plain), nullptr, nullptr, nonce + kNonceBytes,
                                                 encrypted.size() - kPrefixBytes, as_bytes(context), context.size(),
                                                 nonce, encryption_key_.data()) != 0) {
    return failure("a stored secret does not open: it was encrypted with another master key, or it is damaged");
  }
  return plain;
}

// Keyed BLAKE2b. The purpose's length goes first, so that no two pairs give the same input.
std::string Vault::tag(std::string_view purpose, std::string_view text) const {
  const std::string input = std::to_string(purpose.size()).append(":").append(purpose).append(text);
  std::string code(kTagBytes, '\0');
  crypto_generichash(as_writable_bytes(code), kTagBytes, as_bytes(input), input.size(), tagging_key_.data(), kKeyBytes);
  return code;
}

std::string Vault::tagging_key_encrypted_by(const Vault& other) const {
  return other.encrypt(std::string(tagging_key_.begin(), tagging_key_.end()), kTaggingKeyContext);
}

Result<Vault> Vault::with_tagging_key(std::string_view encrypted) const {
  return decrypt(encrypted, kTaggingKeyContext).map([this](const std::string& key) {
    Vault vault = *this;
    std::copy_n(key.begin(), std::min(key.size(), kKeyBytes), vault.tagging_key_.begin());
    return vault;
  });
}

}  // namespace sudte::signing
