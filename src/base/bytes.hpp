#pragma once

#include <optional>
#include <string>
#include <string_view>

// Encodings and digests. Bytes travel in std::string.
namespace sudte {

std::string hex(std::string_view bytes);
std::string base64(std::string_view bytes);
// The URL alphabet, with no padding.
std::string base64url(std::string_view bytes);
// Takes either alphabet, with or without padding and white space.
std::optional<std::string> from_base64(std::string_view text);

std::string sha256(std::string_view bytes);
std::string sha512(std::string_view bytes);
std::string hmac_sha256(std::string_view key, std::string_view bytes);
bool equal_in_constant_time(std::string_view left, std::string_view right);

inline const unsigned char* as_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
inline unsigned char* as_writable_bytes(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

}  // namespace sudte
