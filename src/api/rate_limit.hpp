#pragma once

#include <algorithm>
#include <chrono>
#include <map>

#include "base/identifier.hpp"
#include "base/time.hpp"

namespace sudte::api {

// A token bucket for each API key, which holds two seconds of requests.
class RateLimit {
 public:
  explicit RateLimit(int64_t per_second) : per_second_(per_second) {}

  bool allows(const ApiKeyId& key_id, Instant now) {
    Bucket& bucket = buckets_[key_id];
    const int64_t elapsed_ms = std::clamp<int64_t>((now - bucket.filled_at).count(), 0, kDepthMs);
    bucket.thousandths = std::min(bucket.thousandths + elapsed_ms * per_second_, kDepthMs * per_second_);
    bucket.filled_at = now;
    if (bucket.thousandths < kOneRequest) return false;
    bucket.thousandths -= kOneRequest;
    return true;
  }

 private:
  static constexpr int64_t kDepthMs = 2000;
  static constexpr int64_t kOneRequest = 1000;

  struct Bucket {
    int64_t thousandths = 0;
    Instant filled_at;
  };

  int64_t per_second_;
  std::map<ApiKeyId, Bucket> buckets_;
};

}  // namespace sudte::api
