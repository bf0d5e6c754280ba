#pragma once

#include <atomic>
#include <string_view>

#include "base/time.hpp"

namespace sudte::test {

inline Instant at(std::string_view rfc3339_text) { return parse_rfc3339(rfc3339_text).value(); }

// Moves only when told.
class ManualClock final : public Clock {
 public:
  explicit ManualClock(Instant start = at("2026-12-25T10:15:30-06:00")) : now_(start) {}

  Instant now() const override { return now_; }
  void advance(Duration time) { now_ = now() + time; }

 private:
  std::atomic<Instant> now_;
};

}  // namespace sudte::test
