#include "base/random.hpp"

#include <openssl/rand.h>

#include <array>

#include "base/bytes.hpp"
#include "base/result.hpp"
#include "base/text.hpp"

namespace sudte {
namespace {

void append_base32(std::string& text, uint64_t number, int digits) {
  constexpr std::string_view kAlphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  for (int digit = digits - 1; digit >= 0; --digit) text += kAlphabet[(number >> (5 * digit)) & 31];
}

}  // namespace

std::string Random::bytes(size_t count) {
  std::string drawn;
  while (drawn.size() < count) {
    const uint64_t number = next();
    for (int shift = 0; shift < 64 && drawn.size() < count; shift += 8) drawn += static_cast<char>(number >> shift);
  }
  return drawn;
}

uint64_t SystemRandom::next() {
  // A call to OpenSSL costs the same for 8 bytes as for 512.
  thread_local std::array<uint64_t, 64> drawn;
  thread_local size_t left = 0;
  if (left == 0) {
    invariant(RAND_bytes(reinterpret_cast<unsigned char*>(drawn.data()), sizeof drawn) == 1, "no randomness");
    left = drawn.size();
  }
  return std::exchange(drawn.at(--left), 0);
}

uint64_t SeededRandom::next() {
  uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
  mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
  return mixed ^ (mixed >> 31);
}

std::string new_uuid(Random& random) { return uuid_of(random.bytes(16)); }

std::string uuid_of(std::string bits) {
  bits.resize(16);
  bits[6] = static_cast<char>((bits[6] & 0x0F) | 0x40);
  bits[8] = static_cast<char>((bits[8] & 0x3F) | 0x80);
  std::string text = upper_case(hex(bits));
  for (const size_t position : {8, 13, 18, 23}) text.insert(position, 1, '-');
  return text;
}

std::string new_id(std::string_view prefix, Instant now, Random& random) {
  std::string id = concat(prefix, "_");
  append_base32(id, static_cast<uint64_t>(now.time_since_epoch().count()), 10);
  append_base32(id, random.next(), 12);
  return id;
}

}  // namespace sudte
