#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/time.hpp"

namespace sudte {

class Random {
 public:
  virtual ~Random() = default;
  virtual uint64_t next() = 0;

  // From 0 to bound - 1. The bias is negligible for the small bounds used here.
  uint64_t below(uint64_t bound) { return next() % bound; }
  std::string bytes(size_t count);
};

// Fit for secrets, and safe to call from any thread.
class SystemRandom final : public Random {
 public:
  uint64_t next() override;
};

// SplitMix64: the same seed gives the same numbers on every platform. For tests and sample data; one thread.
class SeededRandom final : public Random {
 public:
  explicit SeededRandom(uint64_t seed) : state_(seed) {}
  uint64_t next() override;

 private:
  uint64_t state_;
};

// An upper-case UUID v4, as MH wants a codigoGeneracion.
std::string new_uuid(Random& random);
// Likewise, from 16 bytes that look random.
std::string uuid_of(std::string bits);
// "doc_01kd3…": the time and then 60 random bits, so that new ids land together at the end of an index.
std::string new_id(std::string_view prefix, Instant now, Random& random);

}  // namespace sudte
