#pragma once

#include <optional>
#include <set>
#include <string>

#include "base/enum_names.hpp"
#include "base/json.hpp"
#include "base/time.hpp"
#include "fiscal/codes.hpp"
#include "lifecycle/attention.hpp"
#include "lifecycle/reply.hpp"

namespace sudte::lifecycle {

enum class Status { kSigned, kSending, kError, kContingency, kAccepted, kRejected, kDiscarded, kInvalidated };
inline constexpr auto kStatusName =
    enum_names<Status>("signed", "sending", "error", "contingency", "accepted", "rejected", "discarded", "invalidated");

constexpr bool is_pending(Status status) { return status <= Status::kContingency; }
constexpr bool is_sealed(Status status) { return status == Status::kAccepted || status == Status::kInvalidated; }

enum class InvalidationStatus { kPending, kAccepted, kRejected };
inline constexpr auto kInvalidationStatusName = enum_names<InvalidationStatus>("pending", "accepted", "rejected");

// The latest request to invalidate a document. Its signed events are numbered from 1, across all requests.
struct Invalidation {
  InvalidationStatus status = InvalidationStatus::kPending;
  int reason = 0;  // CAT-024.
  DocumentId replacement_id;
  int event = 1;  // The one to send, or the one that took effect.
  GenerationCode generation_code;
  bool in_flight = false;
  // The first event that got no answer. If MH later says "already invalidated", that one did it.
  int unanswered_event = 0;
  GenerationCode unanswered_code;
  Outcome last_outcome = Outcome::kUndecided;
  std::string seal;  // Empty when the reply that carried it was lost: MH cannot be asked for it.
  std::optional<Message> mh;
  bool automatic = false;           // sudte asked for it, because the sale had two valid documents.
  bool imported = false;            // Other software made it.
  std::optional<Instant> asked_at;  // Unknown if it was imported, or stored before format 5.

  Json warnings;  // A list, or null if there is none.
  bool operator==(const Invalidation&) const = default;
};

// Stands, among the unanswered sends, for a send that is not on record: one made after the backup that was restored, or
// by an earlier sale with the same code. A seal is then not taken for granted to be of the content on record.
inline constexpr int kUnknownRevision = 0;

// All that the lifecycle remembers of one document.
struct State {
  bool invalidating() const { return invalidation && invalidation->status == InvalidationStatus::kPending; }

  bool is_valid() const { return status == Status::kAccepted; }
  // MH sealed it after it had been given up, and another document holds its sale.
  bool is_late() const { return is_valid() && sealed_after_rejection && !live; }
  // What callers are told. A failed e-mail gives way to any other cause.
  Attention shown_attention() const {
    const bool lacks_mail = mail_failed_at && (is_pending(status) || is_sealed(status));
    return attention == Attention::kNone && lacks_mail ? Attention::kMailFailed : attention;
  }

  Status status = Status::kSigned;
  int revision = 1;
  bool deferred = false;  // Signed as a contingency document.
  bool live = true;       // Holds its external_id.
  DocumentId replaced_by;
  bool reissued = false;  // It is to be invalidated as soon as its replacement has a seal.
  // Its seal turned up while it was rejected, so a caller that asks to replace it may not know of the seal.
  bool sealed_after_rejection = false;
  bool is_first_of_sale = false;  // Known to follow no other document, which saves looking for them.
  // After a restore: where the sale's series of codes goes on, until MH has said that it holds none of those.
  GenerationCode unchecked_code;
  bool delivered_unchecked = false;  // The customer got it in contingency before that, so it is sent in any case.

  // What MH made of this revision's last send; empty while no send of it can have arrived.
  std::optional<Outcome> last_send;
  // Revisions with a send that got no answer, and so may have been sealed, or may yet be.
  std::set<int> unanswered_sends;

  int failures = 0;              // Attempts in a row with no verdict. They lengthen the next wait.
  int silences = 0;              // Calls in a row with no answer at all.
  int silent_sends = 0;          // Sends with no answer, whatever the queries between them got.
  bool has_local_fault = false;  // One of those silences was this machine's doing.
  std::optional<Instant> silent_since;
  std::optional<Instant> pending_since;
  std::optional<Instant> next_attempt_at;
  std::optional<Instant> correctable_until;
  std::optional<Instant>
      watch_until;  // Once it is no longer live: how long its unanswered sends are still asked about.

  std::string seal;
  std::optional<Instant> sealed_at;
  std::optional<Message> mh;
  Attention attention = Attention::kNone;
  // Of an e-mail that was given up, until another is delivered. It is not in `attention`, which steers the lifecycle.
  std::optional<Instant> mail_failed_at;
  std::optional<Invalidation> invalidation;
  std::string link_salt;  // Random, once the customer's link has been made anew.

  bool operator==(const State&) const = default;
};

}  // namespace sudte::lifecycle
