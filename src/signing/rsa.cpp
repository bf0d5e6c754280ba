#include "signing/rsa.hpp"

#include <openssl/err.h>
#include <openssl/rsa.h>
#include <openssl/x509.h>

#include "base/bytes.hpp"
#include "base/result.hpp"

namespace sudte::signing::rsa {
namespace {

Context rs512_context(EVP_PKEY& key, int (*begin)(EVP_PKEY_CTX*)) {
  Context context(EVP_PKEY_CTX_new(&key, nullptr));
  invariant(context && begin(context.get()) == 1 &&
                EVP_PKEY_CTX_set_rsa_padding(context.get(), RSA_PKCS1_PADDING) == 1 &&
                EVP_PKEY_CTX_set_signature_md(context.get(), EVP_sha512()) == 1,
            "OpenSSL offers no RS512");
  return context;
}

// A failure stays in the thread's error queue, where it would be taken for that of a later TLS call.
template <class T>
T leaving_no_error(T result) {
  if (!result) ERR_clear_error();
  return result;
}

template <class T>
std::string der_of(const T* object, int (*encode)(const T*, unsigned char**)) {
  const int size = encode(object, nullptr);
  invariant(size > 0, "a key cannot be encoded");
  std::string der(static_cast<size_t>(size), '\0');
  unsigned char* cursor = as_writable_bytes(der);
  encode(object, &cursor);
  return der;
}

}  // namespace

Key read_private_key(std::string_view pkcs8) {
  const unsigned char* cursor = as_bytes(pkcs8);
  return leaving_no_error(Key(d2i_AutoPrivateKey(nullptr, &cursor, std::ssize(pkcs8))));
}

Key read_public_key(std::string_view subject_public_key_info) {
  const unsigned char* cursor = as_bytes(subject_public_key_info);
  return leaving_no_error(Key(d2i_PUBKEY(nullptr, &cursor, std::ssize(subject_public_key_info))));
}

bool is_rsa(const EVP_PKEY& key) { return EVP_PKEY_get_base_id(&key) == EVP_PKEY_RSA; }

Key generate_key() {
  Key key(EVP_RSA_gen(kBits));
  invariant(key != nullptr, "no RSA key could be generated");
  return key;
}

std::string private_key_der(const EVP_PKEY& key) {
  const std::unique_ptr<PKCS8_PRIV_KEY_INFO, decltype(&PKCS8_PRIV_KEY_INFO_free)> info(EVP_PKEY2PKCS8(&key),
                                                                                       PKCS8_PRIV_KEY_INFO_free);
  return der_of(info.get(), i2d_PKCS8_PRIV_KEY_INFO);
}

std::string public_key_der(const EVP_PKEY& key) { return der_of(&key, i2d_PUBKEY); }

Context signing_context(EVP_PKEY& key) {
  const Key copy(EVP_PKEY_dup(&key));
  invariant(copy != nullptr, "a key cannot be copied");
  return rs512_context(*copy, EVP_PKEY_sign_init);
}

std::string sign(EVP_PKEY_CTX& context, std::string_view message) {
  const std::string digest = sha512(message);
  auto size = static_cast<size_t>(EVP_PKEY_get_size(EVP_PKEY_CTX_get0_pkey(&context)));
  std::string signature(size, '\0');
  const int outcome = EVP_PKEY_sign(&context, as_writable_bytes(signature), &size, as_bytes(digest), digest.size());
  signature.resize(leaving_no_error(outcome == 1) ? size : 0);
  return signature;
}

bool verifies(EVP_PKEY& key, std::string_view message, std::string_view signature) {
  const std::string digest = sha512(message);
  const Context context = rs512_context(key, EVP_PKEY_verify_init);
  return leaving_no_error(
      EVP_PKEY_verify(context.get(), as_bytes(signature), signature.size(), as_bytes(digest), digest.size()) == 1);
}

}  // namespace sudte::signing::rsa
