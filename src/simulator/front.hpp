#pragma once

#include <cstddef>
#include <cstdint>

#include "base/executor.hpp"
#include "base/task.hpp"
#include "base/time.hpp"
#include "http/message.hpp"
#include "simulator/call_log.hpp"
#include "simulator/faults.hpp"
#include "simulator/ministry.hpp"

namespace sudte::simulator {

// All that stands between a client and the ministry: an outage, latency, and the faults that were asked for.
class Front {
 public:
  // Calls that are delayed or held at one time. One more gets 503.
  static constexpr size_t kMaxCallsUnderWay = 10'000;

  Front(Executor& executor, const Clock& clock, Ministry& ministry)
      : executor_(executor), clock_(clock), ministry_(ministry), released_(executor) {}

  Task<http::Response> serve(Call call);

  bool is_on() const { return on_; }
  void switch_on(bool on) { on_ = on; }
  Duration latency() const { return latency_; }
  void set_latency(Duration latency) { latency_ = latency; }
  FaultPlan& faults() { return faults_; }
  const CallLog& calls() const { return calls_; }

  size_t held() const { return held_; }
  // When it ends, the requests that were held have been processed.
  Task<> release();

 private:
  Task<http::Response> suffer(const Fault& fault, const Call& call, uint64_t number);
  Task<> hold();
  http::Response respond(const Reply& reply, uint64_t number);
  http::Response respond_with_page(int status, std::string body, uint64_t number);

  Executor& executor_;
  const Clock& clock_;
  Ministry& ministry_;
  FaultPlan faults_;
  CallLog calls_;
  Signal released_;
  Duration latency_{};
  size_t under_way_ = 0;
  size_t held_ = 0;
  bool on_ = true;
};

}  // namespace sudte::simulator
