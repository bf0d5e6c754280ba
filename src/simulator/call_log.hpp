#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "base/time.hpp"
#include "simulator/call.hpp"

namespace sudte::simulator {

struct LoggedCall {
  uint64_t number = 0;  // From 1, in order of arrival.
  Instant arrived_at;
  MhService service = MhService::kSend;
  std::string generation_code;
  std::string jws_sha256;
  std::string_view fault;     // A name with static storage.
  std::optional<int> status;  // These two once there is a reply, delivered or not.
  std::string code;
};

// The latest calls to MH's services.
class CallLog {
 public:
  static constexpr size_t kCapacity = 10'000;

  // Gives the call's number.
  uint64_t note_arrival(const Call& call, std::string_view fault, Instant now);
  void note_reply(uint64_t number, int status, std::string_view code);

  const std::deque<LoggedCall>& latest() const { return calls_; }
  uint64_t total() const { return total_; }

 private:
  std::deque<LoggedCall> calls_;
  uint64_t total_ = 0;
};

}  // namespace sudte::simulator
