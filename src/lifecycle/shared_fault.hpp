#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/time.hpp"
#include "lifecycle/attention.hpp"
#include "lifecycle/reply.hpp"

// A fault of a whole account, or of one of its types: a wrong password, a bad signature, a missing authorisation.
// Every document would meet it, so they wait, and one at a time finds out whether it is gone.
namespace sudte::lifecycle {

struct State;

struct SharedFault {
  bool covers(const TypeCode& document_type) const { return type.empty() || type == document_type; }

  TypeCode type;  // Empty for the whole account.
  Outcome outcome{};
  Message message;
  int failures = 0;
  Instant next_test_at;
  DocumentId tester;  // The document whose turn it is, or was last.
  bool is_testing = false;
};

// kNone for an outcome that is no shared fault.
Attention attention_for_fault(Outcome outcome);

// The `type` of the fault that a reply about a document of that type shows, if it shows one.
std::optional<TypeCode> fault_shown_by(const Reply& reply, const TypeCode& document_type);
// Whether the reply to a send of that type shows that the fault is gone.
bool is_cleared_by(const SharedFault& fault, const Reply& reply, const TypeCode& document_type);

// The fault, once that document has met it.
SharedFault met_again(SharedFault fault, const DocumentId& document_id, const Reply& reply, Instant now,
                      Duration retry_max);

// A tester that MH does not answer keeps its turn, or its silences would never add up to an outage.
bool remains_the_tester(const State& tester);

}  // namespace sudte::lifecycle
