#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/enum_names.hpp"
#include "base/time.hpp"
#include "lifecycle/attention.hpp"
#include "lifecycle/reply.hpp"

// A period of contingency, the events that report it to MH, and its legal deadlines.
namespace sudte::lifecycle {

inline constexpr size_t kDocumentsPerEvent = 1000;

// CAT-005: the issuer's system, or MH's.
constexpr int cause_of_outage(bool is_local_fault) { return is_local_fault ? 2 : 1; }

struct Period {
  // A longer outage needs a technical report.
  Instant report_due_at() const { return started_at + std::chrono::days(3); }
  std::optional<Instant> event_due_at() const {
    return ended_at ? std::optional(*ended_at + std::chrono::hours(24)) : std::nullopt;
  }

  int cause = cause_of_outage(false);
  std::string reason;
  bool declared = false;  // By hand, so that only a caller ends it.
  Instant started_at;
  std::optional<Instant> ended_at;
  std::string establishment;  // Empty if it covers all.
  DocumentId trial_document;  // A document that no event will list, whose send shows whether MH is back.
};

enum class EventStatus {
  kSending,
  kAccepted,
  kDoubtful,  // Its reply was lost. One of its documents is sent, to find out.
  kLost,      // MH never took it. Its documents go into another.
  kRejected,  // It is corrected and sent again, under its own code.
};
inline constexpr auto kEventStatusName = enum_names<EventStatus>("sending", "accepted", "doubtful", "lost", "rejected");

struct ContingencyEvent {
  GenerationCode id;  // Its generation code.
  ContingencyId contingency_id;
  std::string establishment;
  int64_t documents = 0;
  Instant created_at;  // Of its current revision.
  EventStatus status = EventStatus::kSending;
  DocumentId trial_document;  // While it is doubtful, or its period is open, the one document that may be sent.
  std::string seal;
  Message mh;
  std::string batch;  // See batch_of().
  int revision = 1;
  std::optional<Instant> first_rejected_at;
};

EventStatus event_status_after(const Reply& reply);
// For the reply to that revision of it. Nothing if another node has settled it meanwhile, which only a seal overrules.
std::optional<EventStatus> event_status_after(const ContingencyEvent& event, int revision, const Reply& reply);

// An event lists documents of one batch. Those dated within the period share the empty one. One dated outside it, as by
// a till with a wrong clock, stretches its event's period, which MH may refuse: it goes with that till's of that day.
std::string batch_of(const Period& period, std::string_view point_of_sale, Instant created_at, Instant issued_at,
                     Instant now);

// The rejected event that the next one for these documents corrects, if there is one.
const ContingencyEvent* event_to_correct(const std::vector<ContingencyEvent>& events, std::string_view establishment,
                                         std::string_view batch, Instant now);

// Of the documents of an event that left at `sent_at`: the seal cannot be earlier.
inline Instant documents_due_at(Instant sent_at) { return sent_at + std::chrono::hours(72); }

// Contingency documents with no verdict that share an establishment and an event, which is empty while none lists them.
struct BacklogGroup {
  std::string establishment;
  GenerationCode event_id;
  int64_t documents = 0;
};

// What is left to do for a period's documents.
struct Backlog {
  bool unannounced = false;                   // Some are in no sealed event.
  bool event_rejected = false;                // And MH refused the last event for them.
  std::optional<Instant> earliest_announced;  // When the oldest sealed event that has pending documents left.
};

// A period's events, oldest first, and its documents that still lack a verdict.
struct PeriodRecords {
  // Null for a group that no event lists.
  const ContingencyEvent* event_of(const BacklogGroup& group) const;
  Backlog backlog() const;

  std::vector<ContingencyEvent> events;
  std::vector<BacklogGroup> groups;
};

// Warns well before each deadline passes.
Attention deadline_attention(const Period& period, const Backlog& backlog, Instant now);

// What lets a pending document of a period be sent.
enum class SendPermission { kNone, kAsTrial, kFull };
// `listing` is the event that lists it, if one does.
SendPermission permission_to_send(const DocumentId& document_id, bool is_deferred, const Period& period,
                                  const std::optional<ContingencyEvent>& listing);

}  // namespace sudte::lifecycle
