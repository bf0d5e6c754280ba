#pragma once

#include <optional>
#include <string>

#include "base/enum_names.hpp"
#include "base/time.hpp"
#include "lifecycle/attention.hpp"
#include "lifecycle/reply.hpp"

// A period of contingency, the events that report it to MH, and its legal deadlines.
namespace sudte::lifecycle {

inline constexpr size_t kDocumentsPerEvent = 1000;
inline constexpr int kCauseMinistryUnavailable = 1;  // CAT-005.

struct Period {
  // A longer outage needs a technical report.
  Instant report_due_at() const { return started_at + std::chrono::days(3); }
  std::optional<Instant> event_due_at() const {
    return ended_at ? std::optional(*ended_at + std::chrono::hours(24)) : std::nullopt;
  }

  int cause = kCauseMinistryUnavailable;
  std::string reason;
  bool declared = false;  // By hand, so that only a caller ends it.
  Instant started_at;
  std::optional<Instant> ended_at;
};

enum class EventStatus {
  kSending,
  kAccepted,
  kDoubtful,  // Its reply was lost. One of its documents is sent, to find out.
  kLost,      // MH never took it. Its documents go into another.
  kRejected,  // Likewise.
};
inline constexpr auto kEventStatusName = enum_names<EventStatus>("sending", "accepted", "doubtful", "lost", "rejected");

EventStatus event_status_after(const Reply& reply);

// Of the documents of an event that left at `sent_at`: the seal cannot be earlier.
inline Instant documents_due_at(Instant sent_at) { return sent_at + std::chrono::hours(72); }

// What is left to do for a period's documents.
struct Backlog {
  bool unannounced = false;                   // Some are in no sealed event.
  bool event_rejected = false;                // And MH refused the last event for them.
  std::optional<Instant> earliest_announced;  // When the oldest sealed event that has pending documents left.
};

// Warns well before each deadline passes.
Attention deadline_attention(const Period& period, const Backlog& backlog, Instant now);

}  // namespace sudte::lifecycle
