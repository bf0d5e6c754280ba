#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "base/time.hpp"
#include "simulator/call.hpp"
#include "simulator/order.hpp"
#include "simulator/replies.hpp"

namespace sudte::simulator {

enum class FaultKind { kReject, kLoseRequest, kLoseReply, kHoldRequest, kHoldReply, kDelay, kReply };

std::string_view name_of(FaultKind kind);

struct Fault {
  // From the body of POST /simulator/faults.
  [[nodiscard]] static Result<Fault> read(Order& order);

  FaultKind kind = FaultKind::kReject;
  MhService service = MhService::kSend;
  std::string type;      // Of document. Empty for every call to the service.
  std::string contains;  // A text of the call. Empty for any call.
  int64_t skip = 0;      // Calls to let through first.
  int64_t times = 1;
  Rejection rejection;  // For kReject.
  Duration delay{};     // For kDelay.
  int status = 0;       // These two for kReply.
  std::string body;
};

// The faults to come. Those that a call could meet take their turns in the order given.
class FaultPlan {
 public:
  static constexpr size_t kMaxFaults = 100;

  [[nodiscard]] Result<void> add(Fault fault);
  // With a text, only those whose `contains` it is.
  void clear(std::string_view contains);
  const std::vector<Fault>& pending() const { return faults_; }

  // Counts the call, and gives the fault that it meets.
  std::optional<Fault> take(const Call& call);

 private:
  std::vector<Fault> faults_;
};

}  // namespace sudte::simulator
