#include "simulator/call_log.hpp"

namespace sudte::simulator {

uint64_t CallLog::note_arrival(const Call& call, std::string_view fault, Instant now) {
  constexpr size_t kCodeLength = 36;
  const std::string& code = call.generation_code();
  if (calls_.size() == kCapacity) calls_.pop_front();
  calls_.push_back({.number = ++total_,
                    .arrived_at = now,
                    .service = call.service,
                    .generation_code = code.size() <= kCodeLength ? code : "",
                    .jws_sha256 = call.jws_sha256,
                    .fault = fault});
  return total_;
}

void CallLog::note_reply(uint64_t number, int status, std::string_view code) {
  const uint64_t oldest = calls_.front().number;
  if (number < oldest) return;
  LoggedCall& call = calls_[number - oldest];
  call.status = status;
  call.code = code;
}

}  // namespace sudte::simulator
