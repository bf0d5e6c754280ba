#include "lifecycle/shared_fault.hpp"

#include <algorithm>

#include "lifecycle/step.hpp"

namespace sudte::lifecycle {

Attention attention_for_fault(Outcome outcome) {
  if (outcome == Outcome::kLoginRefused) return Attention::kPassword;
  if (outcome == Outcome::kSignatureRefused) return Attention::kCertificate;
  return outcome == Outcome::kNotAuthorized ? Attention::kAuthorization : Attention::kNone;
}

std::optional<TypeCode> fault_shown_by(const Reply& reply, const TypeCode& document_type) {
  if (attention_for_fault(reply.outcome) == Attention::kNone) return std::nullopt;
  return reply.is_about_type ? document_type : TypeCode();
}

bool is_cleared_by(const SharedFault& fault, const Reply& reply, const TypeCode& document_type) {
  if (!reply.is_answer() || !fault.covers(document_type)) return false;
  // MH checks the account before the type.
  const auto shown = fault_shown_by(reply, document_type);
  return !shown || (fault.type.empty() && !shown->empty());
}

SharedFault met_again(SharedFault fault, const DocumentId& document_id, const Reply& reply, Instant now,
                      Duration retry_max) {
  fault.outcome = reply.outcome;
  fault.message = reply.message;
  // The sends that were under way when it began all fail together, and count as one.
  if (fault.failures > 0 && fault.tester != document_id) {
    fault.next_test_at = std::min(fault.next_test_at, now + retry_max);  // The clock may have been set back.
    return fault;
  }
  fault.is_testing = false;
  fault.next_test_at = now + backoff(++fault.failures, retry_max, 0);
  return fault;
}

bool remains_the_tester(const State& tester) { return is_pending(tester.status) && tester.silent_since.has_value(); }

}  // namespace sudte::lifecycle
