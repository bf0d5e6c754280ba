#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace sudte::signing {

// Keeps secrets at rest under keys derived from one master key. Safe to call from any thread.
//
// Encrypted bytes are a version byte (1), a random 24-byte nonce, and the XChaCha20-Poly1305 ciphertext with its tag.
class Vault {
 public:
  static constexpr size_t kKeyBytes = 32;
  static constexpr size_t kTagBytes = 16;

  // The key is kKeyBytes raw bytes.
  explicit Vault(std::string_view master_key);
  Vault(const Vault&) = default;
  Vault& operator=(const Vault&) = default;
  ~Vault();

  // Gives raw bytes. `context` says whose secret this is, so that it cannot be decrypted as another's.
  std::string encrypt(std::string_view plain, std::string_view context) const;
  [[nodiscard]] Result<std::string> decrypt(std::string_view encrypted, std::string_view context) const;

  // kTagBytes raw bytes that only the master key's holder can compute.
  std::string tag(std::string_view purpose, std::string_view text) const;

  // Tags are in generation codes and in customers' links, so their key outlives a master key. It is then stored
  // encrypted, and takes the place of the one that the new master key would give.
  std::string tagging_key_encrypted_by(const Vault& other) const;
  [[nodiscard]] Result<Vault> with_tagging_key(std::string_view encrypted) const;

 private:
  std::array<unsigned char, kKeyBytes> encryption_key_{};
  std::array<unsigned char, kKeyBytes> tagging_key_{};
};

}  // namespace sudte::signing
