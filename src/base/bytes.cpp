#include "base/bytes.hpp"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>

#include "base/result.hpp"

namespace sudte {
namespace {

std::string digest(const EVP_MD* algorithm, std::string_view bytes) {
  std::string sum(static_cast<size_t>(EVP_MD_get_size(algorithm)), '\0');
  invariant(EVP_Digest(bytes.data(), bytes.size(), as_writable_bytes(sum), nullptr, algorithm, nullptr) == 1, "digest");
  return sum;
}

// Faster than std::replace, for find() skips many characters at once.
void swap_character(std::string& text, char from, char to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + 1)) text[at] = to;
}

}  // namespace

std::string hex(std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  text.reserve(bytes.size() * 2);
  for (const unsigned char byte : bytes) {
    text += kDigits[byte >> 4];
    text += kDigits[byte & 15];
  }
  return text;
}

std::string base64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  EVP_EncodeBlock(as_writable_bytes(text), as_bytes(bytes), static_cast<int>(bytes.size()));
  return text;
}

std::string base64url(std::string_view bytes) {
  std::string text = base64(bytes);
  text.erase(text.find_last_not_of('=') + 1);
  swap_character(text, '+', '-');
  swap_character(text, '/', '_');
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string plain(text);
  std::erase_if(plain, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
  plain.erase(plain.find_last_not_of('=') + 1);
  if (plain.size() % 4 == 1 || plain.find('=') != std::string::npos) return std::nullopt;
  swap_character(plain, '-', '+');
  swap_character(plain, '_', '/');
  const size_t size = plain.size() * 3 / 4;
  plain.append((4 - plain.size() % 4) % 4, '=');
  std::string bytes(plain.size() / 4 * 3, '\0');
  if (EVP_DecodeBlock(as_writable_bytes(bytes), as_bytes(plain), static_cast<int>(plain.size())) < 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

// Fetched once: OpenSSL 3 otherwise looks the algorithm up on every call.
std::string sha256(std::string_view bytes) {
  static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
  return digest(algorithm, bytes);
}

std::string sha512(std::string_view bytes) {
  static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA512", nullptr);
  return digest(algorithm, bytes);
}

std::string hmac_sha256(std::string_view key, std::string_view bytes) {
  std::string code(32, '\0');
  invariant(HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), as_bytes(bytes), bytes.size(),
                 as_writable_bytes(code), nullptr) != nullptr,
            "hmac");
  return code;
}

bool equal_in_constant_time(std::string_view left, std::string_view right) {
  return left.size() == right.size() && CRYPTO_memcmp(left.data(), right.data(), left.size()) == 0;
}

}  // namespace sudte
