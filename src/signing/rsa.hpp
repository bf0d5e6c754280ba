#pragma once

#include <openssl/evp.h>

#include <memory>
#include <string>
#include <string_view>

// OpenSSL's side of RS512, for this library alone.
namespace sudte::signing::rsa {

struct Free {
  void operator()(EVP_PKEY* key) const { EVP_PKEY_free(key); }
  void operator()(EVP_PKEY_CTX* context) const { EVP_PKEY_CTX_free(context); }
};
using Key = std::unique_ptr<EVP_PKEY, Free>;
using Context = std::unique_ptr<EVP_PKEY_CTX, Free>;

constexpr int kBits = 2048;

// Null if the bytes are no key. The key may be of any algorithm.
Key read_private_key(std::string_view pkcs8);
Key read_public_key(std::string_view subject_public_key_info);
bool is_rsa(const EVP_PKEY& key);

Key generate_key();
std::string private_key_der(const EVP_PKEY& key);
std::string public_key_der(const EVP_PKEY& key);

// Works on a copy of the key, so that it shares no blinding state with another context. One thread at a time.
Context signing_context(EVP_PKEY& key);
// Empty if the key cannot sign.
std::string sign(EVP_PKEY_CTX& context, std::string_view message);
bool verifies(EVP_PKEY& key, std::string_view message, std::string_view signature);

}  // namespace sudte::signing::rsa
